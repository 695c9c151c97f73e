// A case that is encoded and then decoded. The slots of each call are the host,
// the argument and the result.
#pragma once

#include <string>
#include <vector>

#include "outline.hpp"

namespace judge {

class CodecCase final : public Case {
public:
    CodecCase(const Outline& outline, Library& library, Reader& input)
        : Case(outline, library) {
        input.track(&nodes_);
        values_.read(outline.entries[kEncode].parameters[0], input);
        input.track(nullptr);
        input.skip("\n");
        nodes_.remember();
    }

    long run() override {
        const long encoding = call(kEncode);
        // Only its text goes on, so that it shares no memory with the original.
        std::string text;
        Writer out(report_, &text);
        values_.write(1, out);
        if (outline_.rule("same object") == nullptr) forget_the_original();
        values_.clear();
        Reader encoded(text);
        values_.read(outline_.entries[kDecode].parameters[0], encoded);
        return encoding + call(kDecode);
    }

    void write_answer() override {
        report_.step = kDecode;
        Writer out(report_);
        out.forbid(originals_, "the answer holds a node of the original.");
        values_.write(1, out);
        report_.step = -1;
    }

private:
    static constexpr int kEncode = 0, kDecode = 1;

    InputNodes nodes_;
    std::vector<const void*> originals_;
    Values values_;

    long call(int which) {
        entry = which;
        values_.add_blank(outline_.entries[which].result);
        void* const arguments[] = {as_slot(), values_.addresses()[0],
                                   values_.addresses()[1]};
        report_.step = which;
        const long time = timed_call(arguments);
        report_.step = -1;
        return time;
    }

    void forget_the_original() {
        originals_ = nodes_.unchanged();
        nodes_.spoil();
        object = nullptr;
        // The pass that looks for leaked state keeps the statics, as the site
        // does.
        if (!library_.keeps_state) library_.reset();
    }
};

}  // namespace judge
