#include "sudoku_generator.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace {

class Grid {
public:
    void toggle(int cell, int digit) {
        digits_[cell] ^= digit;
        for (const int unit : units(cell)) used_[unit] ^= 1U << digit;
    }

    [[nodiscard]] int at(int cell) const { return digits_[cell]; }

    // Fills the grid, trying digits from `first` round, and never `banned` in
    // `cell`. Leaves it unchanged if that is impossible.
    bool fill(int first, int cell = -1, int banned = 0) {
        int best = -1;
        unsigned options = ~0U;
        for (int each = 0; each < 81 && std::popcount(options) > 1; ++each) {
            if (digits_[each] != 0) continue;
            unsigned legal = 0x3FE & ~(each == cell ? 1U << banned : 0);
            for (const int unit : units(each)) legal &= ~used_[unit];
            if (std::popcount(legal) < std::popcount(options)) {
                best = each;
                options = legal;
            }
        }
        if (best < 0) return true;
        for (int step = 0; step < 9; ++step) {
            const int digit = (first + best + step) % 9 + 1;
            if ((options >> digit & 1) == 0) continue;
            toggle(best, digit);
            if (fill(first, cell, banned)) return true;
            toggle(best, digit);
        }
        return false;
    }

    [[nodiscard]] Board board() const {
        Board rows(9, std::vector<char>(9));
        for (int cell = 0; cell < 81; ++cell) {
            rows[cell / 9][cell % 9] = ".123456789"[digits_[cell]];
        }
        return rows;
    }

private:
    std::array<int, 81> digits_{};
    std::array<unsigned, 27> used_{};

    static std::array<int, 3> units(int cell) {
        return {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3};
    }
};

template <int Size>
std::array<int, Size> shuffled(std::mt19937& random) {
    std::array<int, Size> order{};
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin(), order.end(), random);
    return order;
}

}  // namespace

Puzzle make_puzzle(std::mt19937& random, int clues) {
    // The boxes on the diagonal are independent, so any filling extends.
    Grid grid;
    for (const int corner : {0, 30, 60}) {
        int digit = 0;
        for (const int place : shuffled<9>(random)) {
            grid.toggle(corner + place / 3 * 9 + place % 3, ++digit);
        }
    }
    grid.fill(static_cast<int>(random() % 9));
    const Board solution = grid.board();

    int remaining = 81;
    for (const int cell : shuffled<81>(random)) {
        if (remaining == clues) break;
        const int digit = grid.at(cell);
        grid.toggle(cell, digit);
        if (Grid(grid).fill(0, cell, digit)) {
            grid.toggle(cell, digit);
        } else {
            --remaining;
        }
    }
    return {grid.board(), solution};
}
