// How long a piece of work takes.
#pragma once

#include <algorithm>
#include <ctime>

namespace judge {

inline long now_ns(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

// Wall time, less any that went on waiting for a core: CPU time alone would
// hide the gain from threads.
template <class Work>
long time_ns(const Work& work) {
    const long cpu_start = now_ns(CLOCK_PROCESS_CPUTIME_ID);
    const long start = now_ns(CLOCK_MONOTONIC);
    work();
    const long wall = now_ns(CLOCK_MONOTONIC) - start;
    const long cpu = now_ns(CLOCK_PROCESS_CPUTIME_ID) - cpu_start;
    return cpu > 0 ? std::min(wall, cpu) : wall;
}

}  // namespace judge
