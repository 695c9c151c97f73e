// Compiled once for each variant. Its file comes first, which proves that it
// includes what it needs.
#include VARIANT_FILE  // NOLINT(bugprone-suspicious-include)

#include "ladder.hpp"

namespace {

template <class Variant>
bool add_to_ladder() {
    if constexpr (requires { &Variant::solveSudoku; }) {
        ladder<Solver>()[VARIANT_NAME] = [](Board& board) {
            Variant().solveSudoku(board);
        };
    } else if constexpr (requires { &Variant::solveNQueens; }) {
        ladder<Lister>()[VARIANT_NAME] = [](int n) {
            return Variant().solveNQueens(n);
        };
    } else {
        ladder<Counter>()[VARIANT_NAME] = [](int n) {
            return Variant().totalNQueens(n);
        };
    }
    return true;
}

[[maybe_unused]] const bool added = add_to_ladder<Solution>();

}  // namespace
