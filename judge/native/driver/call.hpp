// One case, from its arguments to its answer.
#pragma once

#include <tuple>

#include "clock.hpp"
#include "library.hpp"
#include "read.hpp"
#include "write.hpp"

namespace judge {

// One call's values: its arguments, then a place for its result.
// AnswerIndex picks the value that is judged.
template <std::size_t AnswerIndex, class... Values>
class Call {
public:
    explicit Call(Reader& input) {
        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            (input.read_line(std::get<Index>(values_)), ...);
        }
        (std::make_index_sequence<sizeof...(Values) - 1>());
    }

    Call(Reader& input, const Library&) : Call(input) {}

    long run(Library& library) {
        return std::apply(
            [&library](Values&... values) {
                void* const slots[] = {&values...};
                return time_ns([&] { library.call(slots); });
            },
            values_);
    }

    void write_answer(Report& report) const {
        Writer(report).write(
            judged_part(std::get<AnswerIndex>(values_),
                        std::get<sizeof...(Values) - 1>(values_)));
    }

private:
    std::tuple<Values...> values_{};
};

}  // namespace judge
