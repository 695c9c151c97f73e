// Counts the basic blocks that a solution executes and the memory it asks for.
//
//   report   counts [LOAD_STEPS,STEPS,THREAD_STEPS,ALLOCATIONS,BYTES]

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

#include "instrument.hpp"

namespace {

// The calling thread has a plain counter: an atomic one is many times slower.
thread_local bool is_caller = false;
long caller_steps = 0;
std::atomic<long> other_steps, allocations, bytes;

void* counted(void* block, std::size_t size) {
    if (block == nullptr) throw std::bad_alloc();
    ++allocations;
    bytes += static_cast<long>(size);
    return block;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-reserved-identifier): the compiler's choice of name
void __sanitizer_cov_trace_pc() {
    if (is_caller) {
        ++caller_steps;
    } else {
        other_steps.fetch_add(1, std::memory_order_relaxed);
    }
}

// The library's other forms of new end up in these two, and delete in free().
void* operator new(std::size_t size) {
    return counted(std::malloc(std::max<std::size_t>(size, 1)), size);
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    const auto unit = static_cast<std::size_t>(alignment);
    return counted(std::aligned_alloc(unit, (size / unit + 1) * unit), size);
}

void judge_observe(judge::Entry entry, void* const* slots,
                   judge::Report& report) {
    // Whatever has run so far was the initialiser of a global.
    const long load_steps = other_steps.exchange(0);
    allocations = bytes = caller_steps = 0;
    is_caller = true;
    entry(slots);
    is_caller = false;
    judge::send_reading(report, "counts", load_steps, caller_steps,
                        other_steps.load(), allocations.load(), bytes.load());
}
