// What the launcher hands to a driver, in a process that is already confined.
#pragma once

#include <atomic>
#include <cstddef>
#include <string_view>

namespace judge {

// Memory that a driver shares with the launcher, to say when the solution's
// own code is running and how long it may go on.
struct Meter {
    static constexpr long kPaused = 0;
    std::atomic<long> cpu_deadline_ns = kPaused;  // on the process's CPU clock
    std::atomic<long> sleep_left_ns = 0;
    volatile long step = -1;  // see Report::step
};

struct Job {
    const char* library;       // the compiled solution, not yet loaded
    std::string_view request;  // laid out in driver/driver.hpp
    int report_fd;             // answers travel here, apart from any prints
    std::size_t stack_bytes;
    bool sanitized;  // the sanitizers report crashes better than we can
    Meter* meter = nullptr;
};

using Driver = void (*)(const Job&);

}  // namespace judge
