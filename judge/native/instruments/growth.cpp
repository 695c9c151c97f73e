// Measures the work and the extra memory of one case, over all of its calls.
// A step is a basic block, or a byte that the C library goes through. The
// judge completes this file by defining kMostSteps.
//
//   report   cost [STEPS,RECURSION,STACK,SCRATCH,UNRETURNED,HEAP], the last
//            four as peak bytes; or "spent [true]" after kMostSteps; or
//            nothing, if the solution starts a thread or the C library is not
//            glibc

#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <utility>

#include "instrument.hpp"
#include "ledger.hpp"
#include "stack_gauge.hpp"

extern const long kMostSteps;

namespace {

using Fate = judge::Ledger::Fate;

// Charging for a block also bounds the size of the ledger.
constexpr long kStepsPerBlock = 20;

thread_local bool is_caller = false;
thread_local bool is_busy = false;  // with the ledger, which allocates too
std::atomic<bool> is_in_call;
judge::Report* open_report = nullptr;
judge::Ledger* ledger = nullptr;
long steps = 0;
judge::StackGauge stack;

bool is_watching() { return is_caller && !is_busy && is_in_call; }

void charge(std::size_t count) {
    if (!is_watching()) return;
    steps += static_cast<long>(count);
    if (steps <= kMostSteps) return;
    is_busy = true;
    judge::send_reading(*open_report, "spent", true);
    _exit(0);
}

template <class Note>
void with_ledger(Note note) {
    if (!is_caller || std::exchange(is_busy, true)) return;
    note(*ledger);
    is_busy = false;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-reserved-identifier): the compiler's choice of name
void __sanitizer_cov_trace_pc() {
    if (!is_in_call) return;
    if (!is_caller) _exit(0);
    stack.step(__builtin_frame_address(0), __builtin_return_address(0));
    charge(1);
}

void judge_observe(judge::Entry entry, void* const* slots,
                   judge::Report& report) {
    if (ledger == nullptr) ledger = new judge::Ledger;
    open_report = &report;
    stack.begin_call(__builtin_frame_address(0));
    is_caller = is_in_call = true;
    entry(slots);
    is_in_call = false;
}

#ifdef __GLIBC__

void judge_conclude(judge::Report& report) {
    with_ledger([&report](const judge::Ledger& blocks) {
        judge::send_reading(report, "cost", steps, stack.most_recursion(),
                            stack.most_bytes(), blocks.peak(Fate::kScratch),
                            blocks.peak(Fate::kNeverFreed),
                            blocks.peak(Fate::kAnswer));
    });
}

namespace {

void* allocated(void* block, std::size_t size) {
    if (block == nullptr || !is_watching()) return block;
    charge(kStepsPerBlock);
    with_ledger([=](judge::Ledger& blocks) { blocks.allocate(block, size); });
    return block;
}

void released(void* block) {
    with_ledger([=](judge::Ledger& all) { all.release(block, !is_in_call); });
}

void copied(const void* to, const void* from) {
    if (!is_watching()) return;
    with_ledger([=](judge::Ledger& blocks) { blocks.copy(to, from); });
}

template <class Function>
Function* original(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

using Byte = unsigned char;

}  // namespace

// These stand in for the C library's functions in the whole process. Their
// labels give them its names without clashing with its declarations.
namespace stand_ins {

using std::size_t;

void* real_malloc(size_t) asm("__libc_malloc");
void* real_calloc(size_t, size_t) asm("__libc_calloc");
void* real_realloc(void*, size_t) asm("__libc_realloc");
void* real_aligned(size_t, size_t) asm("__libc_memalign");
void real_free(void*) asm("__libc_free");

void* allocate(size_t size) asm("malloc");
void* allocate(size_t size) { return allocated(real_malloc(size), size); }

void* allocate_zeroed(size_t count, size_t size) asm("calloc");
void* allocate_zeroed(size_t count, size_t size) {
    charge(count * size);
    return allocated(real_calloc(count, size), count * size);
}

void* allocate_aligned(size_t alignment, size_t size) asm("aligned_alloc");
void* allocate_aligned(size_t alignment, size_t size) {
    return allocated(real_aligned(alignment, size), size);
}

void* reallocate(void* block, size_t size) asm("realloc");
void* reallocate(void* block, size_t size) {
    released(block);
    return allocated(real_realloc(block, size), size);
}

void release(void* block) asm("free");
void release(void* block) {
    released(block);
    real_free(block);
}

void* move(void* to, const void* from, size_t size) asm("memmove");
void* move(void* to, const void* from, size_t size) {
    static auto* const real = original<decltype(move)>("memmove");
    charge(size);
    copied(to, from);
    return real(to, from, size);
}

void* copy(void* to, const void* from, size_t size) asm("memcpy");
void* copy(void* to, const void* from, size_t size) {
    return move(to, from, size);
}

void* fill(void* to, int byte, size_t size) asm("memset");
void* fill(void* to, int byte, size_t size) {
    static auto* const real = original<decltype(fill)>("memset");
    charge(size);
    return real(to, byte, size);
}

int compare(const Byte* left, const Byte* right, size_t size) asm("memcmp");
int compare(const Byte* left, const Byte* right, size_t size) {
    const auto [here, there] = std::mismatch(left, left + size, right);
    charge(here - left);
    return here == left + size ? 0 : *here - *there;
}

const Byte* find(const Byte* text, int byte, size_t size) asm("memchr");
const Byte* find(const Byte* text, int byte, size_t size) {
    static auto* const real = original<decltype(find)>("memchr");
    const Byte* found = real(text, byte, size);
    charge(found != nullptr ? found - text : size);
    return found;
}

size_t length(const char* text) asm("strlen");
size_t length(const char* text) {
    static auto* const real = original<decltype(length)>("strlen");
    const size_t size = real(text);
    charge(size);
    return size;
}

}  // namespace stand_ins

#endif
