// Writes down the run step by step: at first each line, then only the calls,
// and at last nothing, as it meets its limits.
//
//   report   scope [[NAME,ROLE,OBJECT],...]    the variables of one call
//            step [EVENT,ROW,SCOPE,[OBJECT,VALUE,...],DETAIL]
//            cut [WHAT,STEPS]    "lines" or "calls" end after so many steps
//
// The detail of a call or a crash is its function, and that of a return is its
// value.
#pragma once

#include <algorithm>
#include <string>

#include "stack.hpp"
#include "tape.hpp"
#include "walker.hpp"

namespace judge {

class Steps {
public:
    Steps(Report& report, const judge_probes::Limits& limits, Stack& stack)
        : limits_(limits), stack_(stack), tape_(report) {}

    [[nodiscard]] bool is_over() const { return detail_ == kNothing; }
    Objects& objects() { return objects_; }

    // Whether a call that is about to begin will be recorded.
    bool admit(bool is_helper_of_recursion) {
        if (detail_ == kNothing) return false;
        if (detail_ == kCalls && is_helper_of_recursion) return false;
        if (++calls_ > limits_.calls) cut_to(kNothing);
        // The caller has moved on unseen, so its line and variables are stale.
        if (detail_ == kCalls && !stack_.calls.empty()) send(kLine);
        return detail_ != kNothing;
    }

    void call() { send(kCall); }

    void line() {
        if (detail_ == kLines) send(kLine);
    }

    void returned(Value result) { send(kReturn, result); }
    void threw() { send(kThrow); }

    // Once lines are no longer recorded, only this can say where it died.
    void crashed() {
        if (detail_ == kLines) return;
        // The stack may overflow before a call has declared its variables.
        while (!stack_.calls.empty() && stack_.calls.back().row == 0) {
            stack_.variables.resize(stack_.calls.back().first_member);
            stack_.calls.pop_back();
        }
        if (stack_.calls.empty()) return;
        // What was freed or allocated since the cut has not been followed.
        objects_.forget_places();
        for (Variable& variable : stack_.variables) variable.object = nullptr;
        write(kCrash, {}, stack_.calls.back().first_member);
    }

private:
    enum Event { kLine, kCall, kReturn, kThrow, kCrash };
    enum Detail { kLines, kCalls, kNothing };

    // Of values read, which keeps the looking to about a second.
    static constexpr long kMostWork = 12'000'000;
    // The share of each limit that lines may use, so that calls get the rest.
    static constexpr double kShareOfLines = 0.7;

    const judge_probes::Limits& limits_;
    Stack& stack_;
    Tape tape_;
    Objects objects_;
    Walker walker_{tape_, objects_};
    Detail detail_ = kLines;
    long steps_ = 0;
    long calls_ = 0;

    void send(Event event, Value result = {}) {
        if (detail_ == kNothing || !stack_.calls.back().is_recorded) return;
        write(event, result, stack_.globals);
        ++steps_;
        keep_to_limits();
    }

    // Looks at the globals, and at the variables from `first` on.
    void write(Event event, Value result, std::size_t first) {
        const Activation& top = stack_.calls.back();
        walker_.begin_look();
        for (std::size_t at = 0; at < stack_.variables.size(); ++at) {
            if (at < stack_.globals || at >= first)
                look_at(stack_.variables[at]);
        }
        std::string detail;
        if (event == kCall || event == kCrash)
            detail = ',' + std::to_string(top.function);
        if (result.type != nullptr) detail = ',' + walker_.look_at(result);
        const std::string changes = walker_.end_look();
        tape_.send("step",
                   std::to_string(event) + ',' + std::to_string(top.row) + ',' +
                       std::to_string(scope()) + ",[" + changes + ']' + detail);
    }

    void look_at(Variable& variable) {
        if (variable.name == nullptr) return;
        if (variable.object == nullptr) {
            variable.object = &objects_.at(variable.value);
            // A reference to an unset variable does not set it.
            if (variable.role == judge_probes::kBareLocal ||
                variable.role == judge_probes::kLocal) {
                variable.object->may_be_unset =
                    variable.role == judge_probes::kBareLocal;
            }
        }
        walker_.look_at(*variable.object);
    }

    long scope() {
        std::string fields;
        const auto add = [&](std::size_t first, std::size_t end) {
            for (std::size_t at = first; at < end; ++at) {
                const auto& [name, role, value, object] = stack_.variables[at];
                if (name == nullptr) continue;
                fields += (fields.empty() ? "[" : ",[") + json_string(name) +
                          ",\"" + static_cast<char>(role) + "\"," +
                          std::to_string(object->number) + ']';
            }
        };
        add(0, stack_.globals);
        add(stack_.calls.back().first_member, stack_.variables.size());
        return tape_.number_of("scope", fields);
    }

    void keep_to_limits() {
        const double used =
            std::max(static_cast<double>(tape_.bytes()) / limits_.bytes,
                     static_cast<double>(walker_.work()) / kMostWork);
        if (used >= 1) {
            cut_to(kNothing);
        } else if (used >= kShareOfLines || steps_ >= limits_.lines) {
            cut_to(kCalls);
        }
    }

    void cut_to(Detail detail) {
        if (detail <= detail_) return;
        detail_ = detail;
        tape_.send("cut", json_string(detail == kCalls ? "lines" : "calls") +
                              ',' + std::to_string(steps_));
    }
};

}  // namespace judge
