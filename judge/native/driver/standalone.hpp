// The program that `judge debug` builds: the driver's calls, with no limits and
// no confinement, and with its findings in words.
//
// Beside it lie solution.so, and cases.txt with the size of the stack, the
// number of cases and then their arguments, one value a line. All but the last
// only leave their state.
#pragma once

#include <fcntl.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

#include "call.hpp"

// NOLINTBEGIN(misc-definitions-in-headers,bugprone-reserved-identifier)
extern "C" {
// The debuggers' scripts read these, to stop in the right call.
volatile long judge_cases_left = 0;
volatile long judge_call_number = -1;

// A sanitizer aborts, so that the debugger stops where the fault is.
const char* __asan_default_options() {
    return "abort_on_error=1:detect_leaks=0:detect_container_overflow=0:"
           "detect_stack_use_after_return=1:print_legend=0:symbolize=0";
}
const char* __ubsan_default_options() { return "abort_on_error=1:symbolize=0"; }
}
// NOLINTEND(misc-definitions-in-headers,bugprone-reserved-identifier)

namespace judge::standalone {

inline bool is_in_solution = false;

inline void explain_fault(std::string_view kind, std::string_view detail) {
    std::cout << std::flush;
    if (kind == "undefined") {
        std::cerr << detail << " is declared but never defined. For a static "
                  << "const member, write static constexpr.\n";
    } else if (kind == "length") {
        std::cerr << "Wrong answer: the length returned is out of range.\n";
    } else {
        std::cerr << (kind == "load" ? "" : "Wrong answer: ") << detail << '\n';
    }
    if (is_in_solution) std::abort();
    _exit(1);
}

// The stack is as deep as in the judge, and standard input as empty.
inline void prepare_process(std::size_t stack_bytes) {
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min<rlim_t>(stack_bytes, stack.rlim_max);
    setrlimit(RLIMIT_STACK, &stack);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
}

template <class Call>
int run() {
    const auto folder =
        std::filesystem::read_symlink("/proc/self/exe").parent_path();
    std::ostringstream file;
    file << std::ifstream(folder / "cases.txt").rdbuf();
    const std::string text = file.str(), path = folder / "solution.so";
    if (text.empty()) {
        std::cerr << "There is no cases.txt in " << folder << ".\n";
        return 1;
    }
    Reader input(text);
    long stack_bytes = 0, count = 0;
    input.read_line(stack_bytes);
    input.read_line(count);
    prepare_process(stack_bytes);

    static Report report(STDOUT_FILENO, judge_call_number);
    report.on_fault = explain_fault;
    Job job{};
    job.library = path.c_str();
    Library library(job, report);
    library.keeps_state = count > 1;
    judge_cases_left = count;
    library.load();
    while (count-- > 0) {
        judge_cases_left = count;
        Call call(input, library);
        is_in_solution = true;
        call.run(library);
        is_in_solution = false;
        std::cout << std::flush;
        report.put("Answer: ");
        call.write_answer(report);
        report.end_line();
    }
    return 0;
}

}  // namespace judge::standalone
