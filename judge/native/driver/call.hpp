// One case, from its arguments to its answer, whatever the problem's interface.
#pragma once

#include <memory>

#include "codec.hpp"
#include "design.hpp"
#include "function.hpp"
#include "library.hpp"
#include "outline.hpp"

namespace judge {

// Serves any interface that is made of these types.
template <class... Known>
class Call {
public:
    Call(Reader& input, Library& library) {
        static constexpr const Type* kTypes[] = {&kTypeOf<Known>...};
        static const Outline outline(
            static_cast<const char*>(library.symbol("judge_outline")), kTypes);
        if (outline.form == "design") {
            case_ = std::make_unique<DesignCase>(outline, library, input);
        } else if (outline.form == "codec") {
            case_ = std::make_unique<CodecCase>(outline, library, input);
        } else {
            case_ = std::make_unique<FunctionCase>(outline, library, input);
        }
    }

    long run(Library&) { return case_->run(); }
    void write_answer(Report&) const { case_->write_answer(); }

private:
    std::unique_ptr<Case> case_;
};

}  // namespace judge
