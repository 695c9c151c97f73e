// Loads a solution and times its calls. The judge instantiates drive() once
// for each signature, so an edit to a solution never recompiles any of this.
//
//   request   CASES, KEEP_STATE, REPEAT_NS, MAX_REPEATS and QUIET, each case's
//             limit in ns, then each case's arguments, all one value a line
//   report    "started" and "load NS"; for each case "answer JSON" and
//             "time NS CPU_NS"; for each further pass over them
//             "repeat [NS,...]". "remark SENTENCE" may follow any line, and
//             "fault KIND DETAIL" ends the report early
#pragma once

#include <fcntl.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include "../job.hpp"
#include "call.hpp"
#include "clock.hpp"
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
    std::vector<long> limits_ns;

    explicit Plan(Reader& input) {
        input.read_line(cases);
        input.read_line(keep_state);
        input.read_line(repeat_ns);
        input.read_line(max_repeats);
        input.read_line(quiet);
        limits_ns.resize(cases);
        for (long& limit : limits_ns) input.read_line(limit);
    }

    // Many cases that are each called once, as if in a process of their own.
    // The judge runs any that fails again, alone.
    [[nodiscard]] bool is_batch() const {
        return cases > 1 && !keep_state && max_repeats == 0;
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

inline void discard(int fd) {
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, fd);
    if (nowhere != fd) close(nowhere);
}

inline void discard_prints() {
    discard(STDOUT_FILENO);
    discard(STDERR_FILENO);
}

inline void prepare_prints(const Plan& plan, bool sanitized) {
    // Nobody is shown what several cases printed together. The sanitized
    // build keeps standard error, for the text of a failed assertion.
    const bool is_shown = !plan.keep_state || plan.cases == 1;
    if (!is_shown) discard(STDOUT_FILENO);
    if (plan.quiet || (!is_shown && !sanitized)) discard_prints();
    // By lines, so that what was printed before a crash is not lost.
    static char buffer[1 << 12];
    std::setvbuf(stdout, buffer, is_shown ? _IOLBF : _IOFBF, sizeof buffer);
}

// Standard input is empty, so any read meets its end.
inline void remark_on_reading(Report& report) {
    if (!std::cin.eof() && std::feof(stdin) == 0) return;
    report.remark(
        "It reads standard input, which is empty here. On the site that holds "
        "the cases, and reading it spoils them: use the arguments alone.");
}

// A first call mostly measures page faults, so short ones are made again. The
// cases take turns: the branch predictor would learn one by heart.
template <class Call>
void repeat(const Plan& plan, Meter& meter, Library& library,
            const Reader& input, Report& report) {
    discard_prints();
    std::vector<long> times(plan.cases);
    const long deadline = now_ns(kWallClock) + plan.repeat_ns;
    for (long pass = 0; pass < plan.max_repeats; ++pass) {
        Reader again = input;
        for (long index = 0; index < plan.cases; ++index) {
            Allowance allowance(meter, plan.limits_ns[index]);
            bool is_fresh = false;
            allowance.charge([&] { is_fresh = library.reset(); });
            if (!is_fresh) return;
            Call call(again, library);
            allowance.charge([&] { times[index] = call.run(library); });
        }
        send(report, "repeat", times);
        if (now_ns(kWallClock) > deadline) return;
    }
}

// Reads, runs and reports one case. Returns the time of its call.
template <class Call>
long run_case(const Plan& plan, Allowance& allowance, Library& library,
              Reader& input, Report& report) {
    long time = 0;
    long cpu = 0;
    {
        Call call(input, library);
        cpu = allowance.charge([&] { time = call.run(library); });
        report.step = -1;
        flush_prints();
        remark_on_reading(report);
        if (plan.quiet) {
            send(report, "answer", 0);
        } else {
            report.put("answer ");
            call.write_answer(report);
            // A batch saves a system call by sending this with the next line.
            plan.is_batch() ? report.put('\n') : report.end_line();
        }
    }
    // Only now is the case over: freeing is where a damaged heap shows.
    library.end_case();
    report.put("time " + std::to_string(time) + ' ' + std::to_string(cpu));
    report.end_line();
    return time;
}

// Call is a class like that in call.hpp, chosen by the problem's interface.
// Only its run() counts against the time limit.
template <class Call>
void drive(const Job& job) {
    static Report report(job.report_fd, job.meter->step);
    faults::install(job, report);
    report.put("started");
    report.end_line();

    Reader input(job.request);
    const Plan plan(input);
    const Reader cases = input;
    prepare_prints(plan, job.sanitized);
    Library library(job, report);
    library.keeps_state = plan.keep_state;
    long load = 0;
    long total = 0;
    for (long index = 0; index < plan.cases; ++index) {
        // A case that is spared the initialisers still pays for them.
        const bool is_fresh = library.is_as_loaded();
        Allowance allowance(*job.meter,
                            plan.limits_ns[index] - (is_fresh ? load : 0));
        bool is_ready = true;
        if (index == 0) {
            allowance.charge([&] { load = time_ns([&] { library.load(); }); });
            send(report, "load", load);
            if (plan.is_batch() && !job.sanitized) library.take_snapshot();
        } else if (!plan.keep_state && !is_fresh) {
            allowance.charge([&] { is_ready = library.reset(); });
        }
        if (!is_ready) return;
        total += run_case<Call>(plan, allowance, library, input, report);
    }
    if (plan.keep_state) {
        // As on the site, the destructors of globals run at the end.
        Allowance(*job.meter, plan.limits_ns.back()).charge([] {
            std::exit(0);
        });
    }
    // Each repeat runs the initialisers again, so slow ones rule it out too.
    if (std::max(total, load / 10) < plan.repeat_ns) {
        repeat<Call>(plan, *job.meter, library, cases, report);
    }
}

}  // namespace judge
