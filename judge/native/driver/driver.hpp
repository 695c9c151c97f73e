// Loads a solution and times its calls. The judge instantiates drive() once
// for each signature, so an edit to a solution never recompiles any of this.
//
//   request   CASES, KEEP_STATE, REPEAT_NS, MAX_REPEATS and QUIET, then each
//             case's arguments, all one value a line
//   report    "started" and "load NS"; for each case "answer JSON" and
//             "time NS"; for each further pass over them "repeat [NS,...]".
//             "fault KIND DETAIL" ends it early
#pragma once

#include <fcntl.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <iostream>

#include "../job.hpp"
#include "call.hpp"
#include "faults.hpp"
#include "library.hpp"
#include "read.hpp"
#include "write.hpp"

namespace judge {

struct Plan {
    long cases = 0;
    bool keep_state = false;
    long repeat_ns = 0;
    long max_repeats = 0;
    bool quiet = false;  // only the times are wanted

    explicit Plan(Reader& input) {
        input.read_line(cases);
        input.read_line(keep_state);
        input.read_line(repeat_ns);
        input.read_line(max_repeats);
        input.read_line(quiet);
    }
};

template <class Value>
void send(Report& report, std::string_view label, const Value& value) {
    report.put(label);
    report.put(' ');
    Writer(report).write(value);
    report.end_line();
}

inline void flush_prints() {
    std::cout.flush();
    std::fflush(stdout);
}

inline void discard_prints() {
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    if (nowhere > STDERR_FILENO) close(nowhere);
}

// A first call mostly measures page faults, so short ones are made again. The
// cases take turns: the branch predictor would learn one by heart.
template <class Call>
void repeat(const Plan& plan, Library& library, Reader input, Report& report) {
    discard_prints();
    std::vector<long> times(plan.cases);
    const long deadline = now_ns(CLOCK_MONOTONIC) + plan.repeat_ns;
    for (long pass = 0; pass < plan.max_repeats; ++pass) {
        Reader again = input;
        for (long& time : times) {
            if (!library.reset()) return;
            time = Call(again).run(library);
        }
        send(report, "repeat", times);
        if (now_ns(CLOCK_MONOTONIC) > deadline) return;
    }
}

// Call is a class like that in call.hpp, chosen by the problem's interface.
template <class Call>
void drive(const Job& job) {
    static Report report(job.report_fd);
    faults::install(job, report);
    // By lines, so that what was printed before a crash is not lost.
    static char prints_buffer[1 << 12];
    std::setvbuf(stdout, prints_buffer, _IOLBF, sizeof prints_buffer);
    report.put("started");
    report.end_line();

    Reader input(job.request);
    const Plan plan(input);
    const Reader cases = input;
    if (plan.quiet) discard_prints();
    Library library(job, report);
    send(report, "load", time_ns([&] { library.load(); }));
    long total = 0;
    for (long index = 0; index < plan.cases; ++index) {
        if (index > 0 && !plan.keep_state && !library.reset()) return;
        long time = 0;
        {
            Call call(input);
            time = call.run(library);
            flush_prints();
            if (plan.quiet) {
                send(report, "answer", 0);
            } else {
                report.put("answer ");
                call.write_answer(report);
                report.end_line();
            }
        }
        // Only now is the case over: freeing is where a damaged heap shows.
        send(report, "time", time);
        total += time;
    }
    if (total < plan.repeat_ns) {
        repeat<Call>(plan, library, cases, report);
    }
}

}  // namespace judge
