// The program that `judge debug` builds: the driver's calls, with no limits and
// no confinement, and with its findings in words.
//
// Beside it lie solution.so and cases.txt. That holds, one value a line, the
// stack's size, the call to stop in, the number of cases and their arguments.
// The cases before the last are there for the state that they leave.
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
// Called just before the call to stop in. The debuggers' scripts wait here.
[[gnu::noinline]] void judge_before_first_stop() { asm volatile(""); }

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
inline long call_to_stop_in = 0;  // a design class's constructor is 0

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

inline void announce_first_stop(Report& report) {
    if (call_to_stop_in == 0) return judge_before_first_stop();
    report.on_step = [](long number) {
        if (number == call_to_stop_in) judge_before_first_stop();
    };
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
    input.read_line(call_to_stop_in);
    input.read_line(count);
    prepare_process(stack_bytes);

    static Report report(STDOUT_FILENO);
    report.on_fault = explain_fault;
    Job job{};
    job.library = path.c_str();
    Library library(job, report);
    library.keeps_state = count > 1;
    library.load();
    while (count-- > 0) {
        Call call(input, library);
        if (count == 0) announce_first_stop(report);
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
