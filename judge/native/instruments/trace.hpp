// Follows a search: its calls and placements as the probes announce them, and
// the changes to one argument, by looking at it before every basic block.
//
// The judge completes this file with a judge_observe() that names the argument.
// Only the calling thread is followed.
//
//   report   as in recorder.hpp, and perhaps one each of
//            threads [true]        other threads ran, unseen
//            untied [true]         a piece was lifted only as its call returned
//            stray [ROW,COLUMN]    a probe pointed off any board
#pragma once

#ifdef __linux__
#include <malloc.h>
#endif
#include <unistd.h>

#include <atomic>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <ranges>
#include <utility>

#include "pieces.hpp"
#include "probes.hpp"
#include "recorder.hpp"

namespace judge {

struct TraceLimits {
    long kept;  // moves, and calls
    long side;  // of the largest board
    double seconds;
};

// Turns the changes to a row of cells, or a list of rows, into moves.
template <class Board>
class Watcher {
public:
    explicit Watcher(const Board& live)
        : live_(live), given_(live), seen_(live) {}

    void operator()(Recorder& recorder) {
        if constexpr (std::ranges::range<typename Board::value_type>) {
            if (live_.size() != seen_.size()) return;
            for (std::size_t row = 0; row < seen_.size(); ++row) {
                look(recorder, row, live_[row], given_[row], seen_[row]);
            }
        } else {
            look(recorder, 0, live_, given_, seen_);
        }
    }

private:
    const Board& live_;
    const Board given_;
    Board seen_;

    template <class Row>
    static void look(Recorder& recorder, std::size_t row, const Row& live,
                     const Row& given, Row& seen) {
        // A row of another length may be halfway through being moved.
        if (live.size() != seen.size() || live == seen) return;
        for (std::size_t column = 0; column < seen.size(); ++column) {
            const auto symbol = live[column];
            if (std::exchange(seen[column], symbol) == symbol) continue;
            if (symbol == given[column]) {
                recorder.undo(row, column);
            } else {
                recorder.place(row, column, symbol,
                               std::is_same_v<decltype(symbol), const char>);
            }
        }
    }
};

class Tracer {
public:
    using Look = std::function<void(Recorder&)>;

    Tracer(Report& report, TraceLimits limits, Look look)
        : report_(report),
          limits_(limits),
          look_(std::move(look)),
          recorder_(report, limits.kept) {}

    // With every change so far written down, so that events keep their order.
    Recorder& recorder() {
        if (look_) look_(recorder_);
        // Once the search is over, its board is cleared away, not played on.
        if (recorder_.depth() > 0) pieces_.lift_changed(recorder_);
        return recorder_;
    }

    Pieces& pieces() { return pieces_; }

    bool place(long row, long column, long symbol, bool is_character) {
        recorder().place(row, column, symbol, is_character);
        const bool is_tied = pieces_.tie(row, column);
        if (!is_tied && !std::exchange(has_untied_, true)) {
            send_reading(report_, "untied", true);
        }
        return is_tied;
    }

    [[nodiscard]] bool could_be_cell(const JudgeCell& cell) const {
        return cell.row >= judge_probes::kAnyRow && cell.column >= 0 &&
               std::max(cell.row, cell.column) < limits_.side;
    }

    void step() {
        recorder();
        if (++steps_ % kStepsPerClockCheck != 0) return;
        if (std::clock() < limits_.seconds * CLOCKS_PER_SEC) return;
        recorder_.finish(false);
        _exit(0);
    }

    bool is_on_board(long row, long column) {
        if (std::min(row, column) >= 0 &&
            std::max(row, column) < limits_.side) {
            return true;
        }
        if (!std::exchange(has_strayed_, true)) {
            send_reading(report_, "stray", row, column);
        }
        return false;
    }

private:
    static constexpr long kStepsPerClockCheck = 1 << 14;

    Report& report_;
    TraceLimits limits_;
    Look look_;
    Recorder recorder_;
    Pieces pieces_;
    long steps_ = 0;
    bool has_untied_ = false;
    bool has_strayed_ = false;
};

inline thread_local Tracer* tracer = nullptr;
inline std::atomic<bool> ran_unseen;

inline void trace(Entry entry, void* const* slots, Report& report,
                  TraceLimits limits, Tracer::Look look = {}) {
    Tracer own(report, limits, std::move(look));
    ran_unseen = false;
    tracer = &own;
    entry(slots);
    tracer = nullptr;
    if (ran_unseen) send_reading(report, "threads", true);
    own.recorder().finish(true);
}

}  // namespace judge

// NOLINTNEXTLINE(bugprone-reserved-identifier): the compiler's choice of name
void __sanitizer_cov_trace_pc() {
    if (judge::tracer) return judge::tracer->step();
    if (!judge::ran_unseen) judge::ran_unseen = true;
}

#ifdef __linux__
// A growing vector frees its cells a few blocks before it forgets them, and
// what free() writes there would look like moves. So a block that could be a
// board's is freed late.
void operator delete(void* block) noexcept {
    constexpr std::size_t kWaiting = 1 << 10, kLargest = 1 << 15;
    static void* waiting[kWaiting];
    static std::size_t count = 0;
    if (judge::tracer) {
        const std::size_t size = malloc_usable_size(block);
        judge::tracer->pieces().note_freed(block, size);
        if (size <= kLargest) std::swap(block, waiting[count++ % kWaiting]);
    }
    std::free(block);
}

void operator delete(void* block, std::size_t) noexcept {
    operator delete(block);
}
#endif

void judge_enter(int function) {
    if (!judge::tracer) return;
    judge::tracer->recorder().enter(function);
    judge::tracer->pieces().forget_writes();
}

void judge_leave() {
    if (!judge::tracer) return;
    judge::tracer->recorder().leave();
    judge::tracer->pieces().forget_writes();
}

void judge_write(const JudgeCell& cell) {
    if (!judge::tracer || !judge::tracer->could_be_cell(cell)) return;
    judge::tracer
        ->recorder();  // sees the last change, before this one hides it
    judge::tracer->pieces().note_write(cell);
}

bool judge_place(long row, long column, long symbol, bool is_character) {
    if (!judge::tracer || !judge::tracer->is_on_board(row, column))
        return false;
    return judge::tracer->place(row, column, symbol, is_character);
}

void judge_undo(long row, long column) {
    if (!judge::tracer || !judge::tracer->is_on_board(row, column)) return;
    judge::tracer->recorder().undo(row, column);
}
