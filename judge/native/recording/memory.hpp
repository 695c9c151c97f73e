// Reads the solution's memory, any of which may be unset, freed or unmapped.
#pragma once

#include <csetjmp>
#include <csignal>
#include <cstddef>
#include <cstring>
#include <vector>

#include "types.hpp"

namespace judge {

using judge_probes::Kind;
using judge_probes::Type;
using judge_probes::Value;

namespace guard {

inline thread_local sigjmp_buf* escape = nullptr;
inline struct sigaction earlier[NSIG];
inline void (*before_dying)() = nullptr;

inline void on_fault(int signal, siginfo_t* info, void* context) {
    if (escape != nullptr) siglongjmp(*escape, 1);
    // The fault is the solution's own, and ends it as it would have.
    before_dying();
    if ((earlier[signal].sa_flags & SA_SIGINFO) != 0) {
        return earlier[signal].sa_sigaction(signal, info, context);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

inline void install(void (*last_words)()) {
    before_dying = last_words;
    struct sigaction action {};
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    for (const int signal :
         {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT}) {
        sigaction(signal, &action, &earlier[signal]);
    }
}

// False if `work` faulted. It is left by a jump, so it must own nothing.
template <class Work>
[[gnu::noinline]] bool attempt(const Work& work) {
    sigjmp_buf here;
    if (sigsetjmp(here, 0) != 0) {
        escape = nullptr;
        return false;
    }
    escape = &here;
    // The compiler knows of no faults, and might move a read past the guard.
    asm volatile("" ::: "memory");
    work();
    asm volatile("" ::: "memory");
    escape = nullptr;
    return true;
}

}  // namespace guard

inline bool try_copy(void* copy, const void* original, std::size_t size) {
    return guard::attempt([=] { std::memcpy(copy, original, size); });
}

// The parts of a value.
class Split final : public judge_probes::Parts {
public:
    struct Run {
        Value first;
        std::size_t count;
        const char* name;

        [[nodiscard]] Value operator[](std::size_t index) const {
            const auto* start = static_cast<const char*>(first.address);
            return {start + index * first.type->size, first.type};
        }
    };

    std::vector<Run> runs;
    bool is_sound = true;

    Split(Value value, std::size_t most) {
        wanted = most;
        const Type& type = *value.type;
        if (type.split != nullptr) {
            is_sound =
                guard::attempt([&] { type.split(value.address, *this); });
        } else if (type.element != nullptr) {
            runs.push_back({{value.address, type.element}, type.length, {}});
        }
        std::size_t added = 0;
        for (const Run& run : runs) added += run.count;
        if (added > total) total = added;
        is_sound = is_sound && total < kAbsurdSize;
    }

    void add(Value first, std::size_t count, const char* name) override {
        runs.push_back({first, count, name});
    }

private:
    static constexpr std::size_t kAbsurdSize = 1UL << 32;
};

}  // namespace judge
