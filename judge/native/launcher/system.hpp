// All that the launcher needs beyond POSIX. Each system defines:
//   Confinement    prepared once, then entered by every child
//   Usage sample(pid)
//   void prepare_child(launcher's pid)
#pragma once

namespace judge {

struct Usage {
    long cpu_us = 0;
    long resident_bytes = 0;
    long threads = 1;
    bool runnable = false;  // some thread has a core or is waiting for one
};

}  // namespace judge

#if defined(__linux__)
#include "system_linux.hpp"
#elif defined(__APPLE__)
#include "system_macos.hpp"
#else
#error "the judge runs on Linux and macOS"
#endif
