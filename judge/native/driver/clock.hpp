// How long a piece of work takes, and how much of its limit that leaves.
#pragma once

#include <sys/resource.h>

#include <algorithm>
#include <ctime>

#include "../job.hpp"

namespace judge {

#ifdef __APPLE__
constexpr clockid_t kWallClock = CLOCK_MONOTONIC_RAW;  // the other ticks in µs
#else
constexpr clockid_t kWallClock = CLOCK_MONOTONIC;
#endif

inline long now_ns(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

inline long times_blocked() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_nvcsw;
}

// Wall time, less any that went on waiting for a core: CPU time alone would
// hide the gain from threads, and the cost of sleeping.
template <class Work>
long time_ns(const Work& work) {
    const long blocked = times_blocked();
    const long own_start = now_ns(CLOCK_THREAD_CPUTIME_ID);
    const long cpu_start = now_ns(CLOCK_PROCESS_CPUTIME_ID);
    const long start = now_ns(kWallClock);
    work();
    const long wall = now_ns(kWallClock) - start;
    const long cpu = now_ns(CLOCK_PROCESS_CPUTIME_ID) - cpu_start;
    const long others = cpu - (now_ns(CLOCK_THREAD_CPUTIME_ID) - own_start);
    // Waiting for threads that are at work is no sleep.
    const bool slept = times_blocked() > blocked && others < wall / 20;
    return slept || cpu <= 0 ? wall : std::min(wall, cpu);
}

// A case's time limit. Only the solution's own code uses it up.
class Allowance {
public:
    Allowance(Meter& meter, long limit_ns) : meter_(meter), left_ns_(limit_ns) {
        meter_.sleep_left_ns = limit_ns;
    }

    // Returns the CPU time that the work took.
    template <class Work>
    long charge(const Work& work) {
        const long start = now_ns(CLOCK_PROCESS_CPUTIME_ID);
        meter_.cpu_deadline_ns = start + left_ns_;
        work();
        meter_.cpu_deadline_ns = Meter::kPaused;
        const long used = now_ns(CLOCK_PROCESS_CPUTIME_ID) - start;
        left_ns_ -= used;
        return used;
    }

private:
    Meter& meter_;
    long left_ns_;
};

}  // namespace judge
