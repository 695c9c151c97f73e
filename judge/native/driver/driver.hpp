// Loads a solution and times its calls. The judge instantiates drive() once
// for each signature, so an edit to a solution never recompiles any of this.
//
//   request   CASES, KEEP_STATE, REPEAT_NS and MAX_REPEATS, then each case's
//             arguments, all one value a line
//   report    "started", then for each case "answer JSON", "time NS" and
//             perhaps "repeats [NS,...]"; "fault KIND DETAIL" ends it early
#pragma once

#include <fcntl.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <tuple>

#include "../job.hpp"
#include "faults.hpp"
#include "library.hpp"
#include "read.hpp"
#include "write.hpp"

namespace judge {

inline long now_ns(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

// One call's values: its arguments, then a place for its result.
template <class... Values>
class Call {
public:
    explicit Call(Reader& input) {
        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            (input.read_line(std::get<Index>(values_)), ...);
        }
        (std::make_index_sequence<sizeof...(Values) - 1>());
    }

    // Wall time, less any that went on waiting for a core: CPU time alone
    // would hide the gain from threads.
    long run(Library::Entry entry) {
        return std::apply(
            [entry](Values&... values) {
                void* const slots[] = {&values...};
                const long cpu_start = now_ns(CLOCK_PROCESS_CPUTIME_ID);
                const long start = now_ns(CLOCK_MONOTONIC);
                entry(slots);
                const long wall = now_ns(CLOCK_MONOTONIC) - start;
                const long cpu = now_ns(CLOCK_PROCESS_CPUTIME_ID) - cpu_start;
                return cpu > 0 ? std::min(wall, cpu) : wall;
            },
            values_);
    }

    template <std::size_t Index>
    [[nodiscard]] const auto& value() const {
        return std::get<Index>(values_);
    }

private:
    std::tuple<Values...> values_{};
};

struct Plan {
    long cases = 0;
    bool keep_state = false;
    long repeat_ns = 0;
    std::size_t max_repeats = 0;

    explicit Plan(Reader& input) {
        input.read_line(cases);
        input.read_line(keep_state);
        input.read_line(repeat_ns);
        input.read_line(max_repeats);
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

// A first call mostly measures page faults, so a short one is made again.
template <class Call>
std::vector<long> repeat(const Plan& plan, Library& library, Reader input) {
    discard_prints();
    std::vector<long> times;
    const long deadline = now_ns(CLOCK_MONOTONIC) + plan.repeat_ns;
    while (times.size() < plan.max_repeats && library.reset()) {
        Reader again = input;
        times.push_back(Call(again).run(library.entry()));
        if (now_ns(CLOCK_MONOTONIC) > deadline) break;
    }
    return times;
}

// AnswerIndex picks the value that is judged: the result or an argument.
template <std::size_t AnswerIndex, class... Values>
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
    Library library(job, report);
    for (long index = 0; index < plan.cases; ++index) {
        if (index > 0 && !plan.keep_state && !library.reset()) return;
        const Reader arguments = input;
        long time = 0;
        {
            Call<Values...> call(input);
            time = call.run(library.entry());
            flush_prints();
            send(report, "answer", call.template value<AnswerIndex>());
        }
        // Only now is the case over: freeing is where a damaged heap shows.
        send(report, "time", time);
        if (time < plan.repeat_ns) {
            send(report, "repeats",
                 repeat<Call<Values...>>(plan, library, arguments));
        }
    }
}

}  // namespace judge
