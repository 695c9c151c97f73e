// A case that constructs an object and calls its methods. The solution's glue
// makes all the calls in one entry, and asks `advance` for each.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "outline.hpp"

namespace judge {

class DesignCase final : public Case {
public:
    DesignCase(const Outline& outline, Library& library, Reader& input)
        : Case(outline, library) {
        input.each_item(
            [&] { steps_.push_back({find(input.next<std::string>())}); });
        input.skip("\n");
        auto step = steps_.begin();
        input.each_item([&] {
            const Outline::Entry& called = outline.entries[step->entry];
            step->first_slot = values_.addresses().size();
            auto type = called.parameters.begin();
            input.each_item([&] { values_.read(*type++, input); });
            step->result_slot = values_.addresses().size();
            values_.add_blank(called.result);
            ++step;
        });
        input.skip("\n");
    }

    long run() override {
        begin_step();
        void* const arguments[] = {as_slot()};
        const long time = timed_call(arguments);
        report_.step = -1;
        return time;
    }

    bool advance() override {
        // A later call may change the nodes that this one returned.
        const Type* result = outline_.entries[entry].result;
        if (result != nullptr && result->has_nodes) {
            Writer out(report_, &written_[current_]);
            values_.write(steps_[current_].result_slot, out);
        }
        ++current_;
        return begin_step();
    }

    void write_answer() override {
        Writer out(report_);
        for (std::size_t at = 0; at < steps_.size(); ++at) {
            out.put(at == 0 ? '[' : ',');
            if (written_.contains(at)) {
                out.put(written_[at]);
            } else {
                values_.write(steps_[at].result_slot, out);
            }
        }
        out.put(']');
    }

private:
    struct Step {
        int entry;
        std::size_t first_slot = 0;
        std::size_t result_slot = 0;
    };

    std::vector<Step> steps_;
    std::size_t current_ = 0;
    Values values_;
    std::map<std::size_t, std::string> written_;

    [[nodiscard]] int find(const std::string& name) const {
        int index = 0;
        while (outline_.entries[index].name != name) ++index;
        return index;
    }

    // The step after the last is the destructor.
    bool begin_step() {
        report_.begin_step(static_cast<long>(current_));
        if (current_ == steps_.size()) return false;
        entry = steps_[current_].entry;
        slots = values_.addresses().data() + steps_[current_].first_slot;
        return true;
    }
};

}  // namespace judge
