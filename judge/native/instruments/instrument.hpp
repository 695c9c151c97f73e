// An instrument watches a solution from inside its process. It is linked into
// a launcher of its own, where it supplies the functions that an instrumented
// build calls, and the driver lets it make the call.
#pragma once

#include <string_view>

#include "../driver/report.hpp"
#include "../driver/write.hpp"

namespace judge {

using Entry = void (*)(void* const*);

// One line of the report: a label, then the values as a JSON list.
template <class... Values>
void send_reading(Report& report, std::string_view label,
                  const Values&... values) {
    report.put(label);
    std::string_view separator = " [";
    ((report.put(separator), Writer(report).write(values), separator = ","),
     ...);
    report.put(']');
    report.end_line();
}

}  // namespace judge

extern "C" {

void judge_observe(judge::Entry entry, void* const* slots,
                   judge::Report& report);

// Optional. Called once a case is over and its values have been freed.
void judge_conclude(judge::Report& report);

// -fsanitize-coverage=trace-pc puts a call to this in every basic block.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the compiler's choice of name
void __sanitizer_cov_trace_pc();
}
