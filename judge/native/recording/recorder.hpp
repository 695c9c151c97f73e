// Hears the probes: keeps the stack, and has the steps and moves written down.
//
//   report   the lines of steps.hpp and boards.hpp, and
//            totals [CALLS,DEEPEST,RECURSIVE_CALLS,RECURSIVE_DEEPEST]
//            stopped [true]        the time for recording ran out
//            untied [true]         a piece was lifted only as its call returned
//            stray [ROW,COLUMN]    a probe pointed off any board
//
// The moves of a probe are on the board with the empty name.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <utility>
#include <vector>

#include "boards.hpp"
#include "pieces.hpp"
#include "steps.hpp"

namespace judge {

class Recorder {
public:
    Recorder(Report& report, const judge_probes::Limits& limits)
        : report_(report), limits_(limits) {}

    // A codec is entered twice, and loaded again in between.
    void begin(const std::vector<Variable>& globals) {
        keep_variables(0);
        steps_.objects().forget_places();
        for (const Variable& each : globals) push(each);
        stack_.globals = globals.size();
    }

    void enter(int function, bool is_recursive, Value object) {
        look_at_boards();
        if (is_recursive) pieces_.forget_writes();
        Activation call{function, is_recursive, stack_.variables.size()};
        call.is_recorded = steps_.admit(!is_recursive && recursion_.depth > 0);
        call.exceptions = std::uncaught_exceptions();
        if (object.type != nullptr) push_members(object);
        call.first_slot = stack_.variables.size();
        stack_.calls.push_back(call);
        all_.enter();
        if (is_recursive) recursion_.enter();
    }

    void declare(int slot, const Variable& variable) {
        keep_variables(stack_.calls.back().first_slot + slot);
        push(variable);
    }

    void move_to(int row, int variables) {
        Activation& call = stack_.calls.back();
        keep_variables(call.first_slot + variables);
        call.row = row;
    }

    void step(int row, int variables) {
        Activation& call = stack_.calls.back();
        const bool is_first = call.row == 0;
        move_to(row, variables);
        look_at_boards();
        if (is_first) {
            call.first_local = stack_.variables.size();
            steps_.call();
        } else {
            steps_.line();
        }
        stop_if_late();
    }

    void give_result(Value result) {
        look_at_boards();
        if (!std::exchange(stack_.calls.back().has_returned, true)) {
            steps_.returned(result);
            // The destructors of its locals may still make calls.
            stack_.calls.back().is_recorded = false;
        }
    }

    void leave() {
        const Activation call = stack_.calls.back();
        keep_variables(call.first_local);  // the locals have been destroyed
        if (std::uncaught_exceptions() > call.exceptions) {
            steps_.threw();
        } else if (!call.has_returned) {
            give_result({});
        }
        keep_variables(call.first_member);
        stack_.calls.pop_back();
        --all_.depth;
        if (call.is_recursive) --recursion_.depth;
        if (call.is_recursive) pieces_.forget_writes();
    }

    void note_crash() { steps_.crashed(); }

    bool place(long row, long column, std::string symbol) {
        if (!is_on_board(row, column)) return false;
        look_at_boards();
        probed_.place(row, column, std::move(symbol));
        const bool is_tied = pieces_.tie(row, column);
        if (!is_tied && !std::exchange(has_untied_, true)) {
            send_reading(report_, "untied", true);
        }
        return is_tied;
    }

    void undo(long row, long column) {
        if (is_on_board(row, column)) probed_.undo(row, column);
    }

    void note_write(const judge_probes::Cell& cell) {
        if (cell.row < judge_probes::kAnyRow || cell.column < 0) return;
        if (std::max(cell.row, cell.column) >= limits_.side) return;
        look_at_boards();  // sees the last change, before this one hides it
        pieces_.note_write(cell);
    }

    void note_allocated(const void* block, std::size_t size) {
        if (!steps_.is_over()) steps_.objects().note_allocated(block, size);
    }

    // True if the block must not be used again: a pointer that still leads
    // there would then seem to lead to a live node.
    bool note_freed(const void* block, std::size_t size) {
        pieces_.note_freed(block, size);
        return !steps_.is_over() && steps_.objects().note_freed(block, size) &&
               size <= kLargestKeptBlock;
    }

    void send_totals() {
        boards_.send_totals();
        probed_.send_totals();
        send_reading(report_, "totals", all_.calls, all_.deepest,
                     recursion_.calls, recursion_.deepest);
    }

private:
    struct Tally {
        long calls = 0;
        long depth = 0;
        long deepest = 0;

        void enter() {
            ++calls;
            deepest = std::max(deepest, ++depth);
        }
    };

    static constexpr std::size_t kLargestKeptBlock = 2048;
    static constexpr long kStepsPerClockCheck = 1 << 12;
    // An endless loop that makes no call or move need not use up all the time.
    static constexpr double kIdleShare = 0.2;

    Report& report_;
    judge_probes::Limits limits_;
    Tally all_, recursion_;
    Stack stack_;
    Steps steps_{report_, limits_, stack_};
    Boards boards_{report_, limits_.moves, recursion_.depth};
    Moves probed_{report_, "", limits_.moves, recursion_.depth};
    Pieces pieces_;
    long steps_taken_ = 0;
    long last_counted_ = 0;
    double counted_at_ = 0;
    bool has_untied_ = false;
    bool has_strayed_ = false;

    void push(const Variable& variable) {
        if (variable.value.type->kind == Kind::kHidden) return;
        const bool is_input = variable.role == judge_probes::kReference &&
                              stack_.calls.size() == 1;
        boards_.bind(stack_.variables.size(), variable.name, variable.value,
                     is_input);
        stack_.variables.push_back(variable);
    }

    void push_members(Value object) {
        if (object.type->kind != Kind::kStruct) return;
        for (const Split::Run& field : Split(object, 0).runs) {
            push({field.name, judge_probes::kMember, field.first});
        }
    }

    void keep_variables(std::size_t count) {
        if (count < stack_.variables.size()) boards_.unbind_from(count);
        stack_.variables.resize(count);
    }

    void look_at_boards() {
        boards_.look();
        // Once the search is over, its board is cleared away, not played on.
        if (recursion_.depth > 0) pieces_.lift_changed(probed_);
    }

    bool is_on_board(long row, long column) {
        if (std::min(row, column) >= 0 &&
            std::max(row, column) < limits_.side) {
            return true;
        }
        if (!std::exchange(has_strayed_, true)) {
            send_reading(report_, "stray", row, column);
        }
        return false;
    }

    void stop_if_late() {
        if (++steps_taken_ % kStepsPerClockCheck != 0) return;
        const double now = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
        const long counted = all_.calls + boards_.move_count();
        if (std::exchange(last_counted_, counted) != counted) counted_at_ = now;
        const bool is_idle = now - counted_at_ > limits_.seconds * kIdleShare;
        if (now < limits_.seconds && !is_idle) return;
        send_totals();
        send_reading(report_, "stopped", true);
        _exit(0);
    }
};

}  // namespace judge
