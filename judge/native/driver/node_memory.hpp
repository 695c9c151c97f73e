// Where a node lies. Only AddressSanitizer knows, so only its pass can tell.
#pragma once

#include <dlfcn.h>

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "report.hpp"

namespace judge {

class NodeMemory {
public:
    [[nodiscard]] static bool is_watched() { return poisoned_ != nullptr; }

    [[nodiscard]] static bool is_dead(const void* node) {
        return is_watched() && poisoned_(node) != 0;
    }

    // Ends the run if a node of the answer may no longer be read.
    void inspect(const void* node, Report& report) {
        if (!is_watched() || is_allocation_(node) != 0) return;
        const auto address = reinterpret_cast<std::uintptr_t>(node);
        if (address - pool_ < pool_size_ && !is_dead(node)) return;
        const std::string_view place =
            locate_(node, nullptr, 0, &pool_, &pool_size_);
        if (place == "stack") {
            report.fault(
                "broken",
                "the answer holds a node that was a local variable or "
                "a member, and died with its owner. Make it with new.");
        }
        if (place != "heap" && place != "global") {
            report.fault("broken",
                         "the answer holds a pointer to no node: was it set?");
        }
        if (is_dead(node)) {
            report.fault("broken",
                         "the answer holds a node in freed memory: it was "
                         "deleted, or its container was destroyed or grew.");
        }
        report.remark(
            "The answer's nodes were not each made with new. On many problems "
            "the site deletes them, and would crash.");
    }

private:
    template <class Function>
    static Function* find(const char* name) {
        return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
    }

    using Test = int(const void*);
    using Locate = const char*(const void*, char*, std::size_t, std::uintptr_t*,
                               std::size_t*);
    static inline Test* poisoned_ = find<Test>("__asan_address_is_poisoned");
    static inline Test* is_allocation_ =
        find<Test>("__sanitizer_get_ownership");
    static inline Locate* locate_ = find<Locate>("__asan_locate_address");

    // The array that held the last such node: locating one is slow.
    std::uintptr_t pool_ = 0;
    std::size_t pool_size_ = 0;
};

}  // namespace judge
