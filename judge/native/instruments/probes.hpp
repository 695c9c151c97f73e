// The guards that a replay plants in its own copy of a solution. They are
// constexpr so that a function which was usable at compile time still is.
// (std::is_constant_evaluated() is always true under clang 14 with C++23.)
#pragma once

#include <type_traits>

#pragma GCC visibility push(default)
extern "C" {
void judge_enter(int function);
void judge_leave();
void judge_place(long row, long column, long symbol, bool is_character);
void judge_undo(long row, long column);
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
        judge_place(row, column, symbol, std::is_same_v<Symbol, char>);
    }
    constexpr ~Placement() {
        if (!__builtin_is_constant_evaluated()) judge_undo(row_, column_);
    }

private:
    long row_;
    long column_;
};

}  // namespace judge_probes
