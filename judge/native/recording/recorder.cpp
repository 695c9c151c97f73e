// The instrument that records a run: it hands what the probes say to a
// Recorder. Only the calling thread is followed.
//
//   report   the lines of recorder.hpp, and
//            threads [true]    other threads ran, unseen

#include "recorder.hpp"

#ifdef __linux__
#include <malloc.h>
#endif

#include <atomic>
#include <cstdlib>
#include <exception>
#include <map>
#include <new>
#include <utility>
#include <vector>

namespace {

using judge::Recorder;

judge_probes::Limits limits;
std::vector<judge::Variable> globals;
std::atomic<bool> ran_unseen;
// Null on other threads, and while the recorder is at work: its own allocations
// are not the solution's.
thread_local Recorder* listening = nullptr;

template <class Work>
void tell(const Work& work) {
    Recorder* const recorder = std::exchange(listening, nullptr);
    if (recorder != nullptr) work(*recorder);
    listening = recorder;
}

// Unlike `listening`, this stays set while the recorder is at work, which is
// where the stack is likely to overflow.
thread_local Recorder* attending = nullptr;

void note_crash() {
    listening = nullptr;
    if (Recorder* recorder = std::exchange(attending, nullptr)) {
        recorder->note_crash();
    }
}

void attend_crashes() {
    judge::guard::install(note_crash);
    static const std::terminate_handler earlier = std::get_terminate();
    std::set_terminate([] {
        note_crash();
        earlier();
    });
}

}  // namespace

void judge_observe(judge::Entry entry, void* const* slots,
                   judge::Report& report) {
    // Never destroyed, as the solution may call exit().
    static Recorder* const recorder = [&] {
        attend_crashes();
        return new Recorder(report, limits);
    }();
    recorder->begin(globals);
    ran_unseen = false;
    listening = attending = recorder;
    entry(slots);
    listening = attending = nullptr;
    if (ran_unseen) judge::send_reading(report, "threads", true);
    recorder->send_totals();
}

namespace judge_probes {

void judge_begin(const Limits& given) {
    limits = given;
    globals.clear();
}

void judge_global(const char* name, Value value) {
    if (value.type->kind != Kind::kHidden) {
        globals.push_back({name, kGlobal, value});
    }
}

void judge_enter(int function, bool is_recursive, Value object) {
    if (listening == nullptr && !ran_unseen) ran_unseen = true;
    tell([&](Recorder& to) { to.enter(function, is_recursive, object); });
}

void judge_declare(int slot, const char* name, Role role, Value value) {
    tell([&](Recorder& to) { to.declare(slot, {name, role, value}); });
}

const Type* judge_array_of(const Type* element, std::size_t size) {
    static std::map<std::pair<const Type*, std::size_t>, Type> arrays;
    const Type* array = element;
    tell([&](Recorder&) {
        const std::size_t length = size == 0 ? 0 : size / element->size;
        Type& known = arrays[{element, size}];
        known = {Kind::kList, size, nullptr, element, length};
        array = &known;
    });
    return array;
}

void judge_step(int row, int variables) {
    tell([&](Recorder& to) { to.step(row, variables); });
}

void judge_finish(int row, int variables) {
    tell([&](Recorder& to) {
        to.move_to(row, variables);
        to.give_result({});
    });
}

void judge_return(Value result) {
    tell([&](Recorder& to) { to.give_result(result); });
}

void judge_leave() {
    tell([](Recorder& to) { to.leave(); });
}

bool judge_place(long row, long column, long symbol, bool is_character) {
    bool is_tied = false;
    tell([&](Recorder& to) {
        is_tied =
            to.place(row, column, judge::symbol_text(symbol, is_character));
    });
    return is_tied;
}

void judge_undo(long row, long column) {
    tell([&](Recorder& to) { to.undo(row, column); });
}

void judge_write(const Cell& cell) {
    tell([&](Recorder& to) { to.note_write(cell); });
}

}  // namespace judge_probes

#ifdef __linux__
// The library's other forms of new and delete end up in these.
void* operator new(std::size_t size) {
    void* const block = std::malloc(size + (size == 0));
    if (block == nullptr) throw std::bad_alloc();
    tell([&](Recorder& to) { to.note_allocated(block, size); });
    return block;
}

void operator delete(void* block) noexcept {
    bool is_kept = false;
    tell([&](Recorder& to) {
        is_kept = to.note_freed(block, malloc_usable_size(block));
    });
    if (!is_kept) std::free(block);
}

void operator delete(void* block, std::size_t) noexcept {
    operator delete(block);
}
#endif
