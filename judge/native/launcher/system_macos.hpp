// macOS's side of system.hpp: the limits without the confinement.
#pragma once

#include <libproc.h>
#include <mach/mach_time.h>
#include <sys/types.h>

#include "options.hpp"

namespace judge {

constexpr long kMaxRssUnit = 1;

class Confinement {
public:
    explicit Confinement(const Options&) {}
    [[nodiscard]] bool guards_files() const { return false; }
    [[nodiscard]] bool guards_calls() const { return false; }
    void enter() const {}
};

inline void prepare_child(pid_t) {}

inline Usage sample(pid_t pid) {
    proc_taskinfo task{};
    if (proc_pidinfo(pid, PROC_PIDTASKINFO, 0, &task, sizeof task) <= 0) {
        return {};
    }
    mach_timebase_info_data_t tick{};
    mach_timebase_info(&tick);
    const auto ticks = task.pti_total_user + task.pti_total_system;
    return {static_cast<long>(ticks * tick.numer / tick.denom / 1000),
            static_cast<long>(task.pti_resident_size), task.pti_threadnum,
            task.pti_numrunning > 0};
}

}  // namespace judge
