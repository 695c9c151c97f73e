// Tells the judge why a solution died, where a bare signal would not.
#pragma once

#include <cxxabi.h>
#include <dlfcn.h>

#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <exception>
#include <new>
#include <typeinfo>

#include "../job.hpp"
#include "report.hpp"

namespace judge::faults {

inline Report* report;
inline std::uintptr_t stack_top;
inline std::size_t stack_bytes;

inline void on_bad_access(int, siginfo_t* info, void*) {
    const auto address = reinterpret_cast<std::uintptr_t>(info->si_addr);
    // Stack probes make even a huge frame fault just past the stack's end.
    constexpr std::size_t kSlack = 1 << 20;
    if (stack_top - address < stack_bytes + kSlack) report->fault("stack");
    // An impossible address is reported as zero too, but with another code.
    const bool near_null = address < 1 << 16 && info->si_code == SEGV_MAPERR;
    report->fault(near_null ? "null" : "pointer");
}

[[noreturn]] inline void on_terminate() {
    // Nothing has been unwound yet, so a sanitizer can show who threw.
    if (void* print = dlsym(RTLD_DEFAULT, "__sanitizer_print_stack_trace")) {
        reinterpret_cast<void (*)()>(print)();
    }
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (type == nullptr) report->fault("terminate");
    const char* name =
        abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    if (name == nullptr) name = type->name();
    try {
        throw;
    } catch (const std::exception& error) {
        if (*type == typeid(std::bad_alloc)) report->fault("allocation");
        report->fault("exception", name, error.what());
    } catch (const char* text) {
        report->fault("exception", "text", text);
    } catch (...) {
        report->fault("exception", name);
    }
}

inline void install(const Job& job, Report& destination) {
    report = &destination;
    std::set_terminate(on_terminate);
    if (job.sanitized) return;

    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    stack_bytes = job.stack_bytes;
    static char spare_stack[1 << 16];
    stack_t spare{};
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    sigaltstack(&spare, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_bad_access;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaction(SIGSEGV, &action, nullptr);
    sigaction(SIGBUS, &action, nullptr);
}

}  // namespace judge::faults
