// The guards that a replay plants in its own copy of a solution. They are
// constexpr so that a function which was usable at compile time still is.
// (std::is_constant_evaluated() is always true under clang 14 with C++23.)
#pragma once

#include <type_traits>

// Where a solution keeps one cell of its board: these bits of these bytes.
struct JudgeCell {
    long row;
    long column;
    const void* address;
    unsigned long size;
    unsigned long mask;
};

#pragma GCC visibility push(default)
extern "C" {
void judge_enter(int function);
void judge_leave();
// True if the piece stays until the solution itself takes it back.
bool judge_place(long row, long column, long symbol, bool is_character);
void judge_undo(long row, long column);
void judge_write(const JudgeCell& cell);
}
#pragma GCC visibility pop

// Not namespace judge: that is a popular name for a helper function.
namespace judge_probes {

// Stands first in a function's body.
struct Frame {
    constexpr explicit Frame(int function) {
        if (!__builtin_is_constant_evaluated()) judge_enter(function);
    }
    constexpr ~Frame() {
        if (!__builtin_is_constant_evaluated()) judge_leave();
    }
};

// Lives as long as a recursive call: (Placement(row, column), place(row + 1)).
class Placement {
public:
    // The character 0 stands for the problem's own piece.
    template <class Symbol = char>
    constexpr Placement(long row, long column, Symbol symbol = {})
        : row_(row), column_(column) {
        if (__builtin_is_constant_evaluated()) return;
        is_tied_ =
            judge_place(row, column, symbol, std::is_same_v<Symbol, char>);
    }
    constexpr ~Placement() {
        if (__builtin_is_constant_evaluated() || is_tied_) return;
        judge_undo(row_, column_);
    }

private:
    long row_;
    long column_;
    bool is_tied_ = false;
};

constexpr long kAnyRow = -1;
constexpr long kNoIndex = -2;
inline thread_local long indices[2] = {kAnyRow, kNoIndex};

// These hand on their argument: cell(board[index<0>(r)][index<1>(c)]) = 'Q'.
template <int Axis, class Index>
constexpr Index&& index(Index&& value) {
    if (!__builtin_is_constant_evaluated()) {
        indices[Axis] = kNoIndex;
        if constexpr (std::is_integral_v<std::remove_reference_t<Index>>) {
            indices[Axis] = static_cast<long>(value);
        }
    }
    return static_cast<Index&&>(value);
}

template <class Cell>
constexpr Cell&& cell(Cell&& place) {
    if (!__builtin_is_constant_evaluated()) {
        const long row = indices[0], column = indices[1];
        indices[0] = kAnyRow;
        if constexpr (std::is_integral_v<std::remove_reference_t<Cell>> &&
                      sizeof place <= sizeof(long)) {
            judge_write({row, column, &place, sizeof place, ~0UL});
        } else if constexpr (requires { place._M_p, place._M_mask; }) {
            // An element of libstdc++'s vector<bool>.
            judge_write({row, column, place._M_p, sizeof(long), place._M_mask});
        }
    }
    return static_cast<Cell&&>(place);
}

}  // namespace judge_probes
