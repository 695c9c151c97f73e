// What the launcher hands to a driver, in a process that is already confined.
#pragma once

#include <cstddef>
#include <string_view>

namespace judge {

struct Job {
    const char* library;       // the compiled solution, not yet loaded
    std::string_view request;  // laid out in driver/driver.hpp
    int report_fd;             // answers travel here, apart from any prints
    std::size_t stack_bytes;
    bool sanitized;  // the sanitizers report crashes better than we can
};

using Driver = void (*)(const Job&);

}  // namespace judge
