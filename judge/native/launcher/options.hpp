// The launcher's command line: NAME=VALUE words.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <vector>

namespace judge {

// The launcher's own failure, as opposed to that of what it runs.
[[noreturn]] inline void fail(const char* what, const char* why = nullptr) {
    std::fprintf(stderr, "%s: %s\n", what, why ? why : std::strerror(errno));
    _exit(3);
}

struct Options {
    long memory_bytes = 0;
    long stack_bytes = 0;
    long prints_bytes = 0;
    long report_bytes = 0;
    long file_bytes = 0;
    long threads = 0;
    bool confined = true;
    bool sanitized = false;
    std::vector<const char*> readable;
    // With a driver, a request is cases for the library; without, a command.
    const char* driver = nullptr;
    const char* library = nullptr;
    // The launcher to go on as: one that carries the sanitizers, say.
    const char* become = nullptr;
};

inline Options parse_options(char** words) {
    Options options;
    for (; *words != nullptr; ++words) {
        const char* equals = std::strchr(*words, '=');
        if (equals == nullptr) fail(*words, "expected NAME=VALUE");
        const std::string_view name(*words, equals - *words);
        const char* text = equals + 1;
        const long number = std::atol(text);
        // clang-format off
        if (name == "memory") options.memory_bytes = number;
        else if (name == "stack") options.stack_bytes = number;
        else if (name == "prints") options.prints_bytes = number;
        else if (name == "report") options.report_bytes = number;
        else if (name == "file") options.file_bytes = number;
        else if (name == "threads") options.threads = number;
        else if (name == "confined") options.confined = number != 0;
        else if (name == "sanitized") options.sanitized = number != 0;
        else if (name == "read") options.readable.push_back(text);
        else if (name == "driver") options.driver = text;
        else if (name == "library") options.library = text;
        else if (name == "become") options.become = text;
        else fail(*words, "unknown option");
        // clang-format on
    }
    return options;
}

}  // namespace judge
