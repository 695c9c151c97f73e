// Propagation on all nine boxes at once, with vector instructions.
//
// Idea: a vector holds one cell of every box, so nine vectors hold the board.
// One sweep applies naked singles, locked candidates and hidden singles to all
// 81 cells without a branch. Sweep until nothing changes, and only then guess.
// Cost: exponential at worst, like every rung. A sweep is about 250 vector
// operations, and a guess copies 288 bytes.
// Change: from propagation, find every forced move at once, not only the first.
// Credit: the triads, and the rule that a digit takes one triad in each row and
// box of a band, are those of Tom Dillon's tdoku (github.com/t-dillon/tdoku).
//
// Representation. A cell is a mask of its candidates: bit d stands for the
// digit d + 1. A band is three boxes side by side and a stack is three boxes on
// top of each other. grid[r][c] holds the cell in row r and column c of every
// box, in the 16-bit lane 4 * band + stack. The other seven lanes stay zero.
//
//     grid[0][1]    . a .   . b .   . c .       lanes  0 to  3:  a b c 0
//                   . . .   . . .   . . .              4 to  7:  d e f 0
//                   . . .   . . .   . . .              8 to 11:  g h i 0
//                                                     12 to 15:  0 0 0 0
//                   . d .   . e .   . f .
//                    (and so on, to i)
//
// Cells of one box share a lane, so plain AND and OR combine them. Rows and
// columns are handled through triads, the three cells that a box shares with a
// row or a column. Only triads ever move between lanes.
//
// The vectors are an extension of GCC and Clang, whose operators work lane by
// lane. The same code is compiled twice: for AVX2, and for any processor.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

using namespace std;

// Compilers warn that code with and without AVX passes vectors differently.
// None is passed here: every function that takes one is inlined. GCC warns at
// the very end of the compilation, so the warning cannot be switched back on.
#pragma GCC diagnostic ignored "-Wpsabi"

class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
#if defined(__x86_64__) && !defined(PORTABLE_ONLY)
        if (__builtin_cpu_supports("avx2")) {
            solveWithAvx2(board);
            return;
        }
#endif
        solve(board);
    }

private:
    // One value for each box, and one such vector for each cell of a box.
    using Lanes [[gnu::vector_size(32)]] = int16_t;
    using Trio = array<Lanes, 3>;
    using Grid = array<Trio, 3>;

    enum class Direction : uint8_t { kAcross, kDown };
    enum class Outcome : uint8_t { kSolved, kStuck, kContradiction };

    static constexpr int16_t kAllDigits = 0b111'111'111;
    static constexpr Lanes kBoxLanes = {-1, -1, -1, 0,  //
                                        -1, -1, -1, 0,  //
                                        -1, -1, -1, 0};
    static constexpr Lanes kBoxNumbers = {0, 1, 2, 0,  //
                                          3, 4, 5, 0,  //
                                          6, 7, 8, 0};

    // A table, because a branch on "is this a clue?" is mostly mispredicted.
    static constexpr array<int16_t, 256> kCandidatesOf = [] {
        array<int16_t, 256> table{};
        table['.'] = kAllDigits;
        for (size_t d = 0; d < 9; ++d) {
            table['1' + d] = static_cast<int16_t>(1 << d);
        }
        return table;
    }();

#if defined(__x86_64__) && !defined(PORTABLE_ONLY)
    // All that is inlined into this function is compiled for AVX2.
    [[gnu::target("avx2")]] static void solveWithAvx2(
        vector<vector<char>>& board) {
        solve(board);
    }
#endif

    // Backtracking without undo: a guess saves the grid that is right if the
    // guess is wrong, and a contradiction resumes from the latest such grid.
    [[gnu::always_inline]] static void solve(vector<vector<char>>& board) {
        array<Grid, 81> alternatives;  // one for each guessed cell, at most
        size_t depth = 0;
        Grid grid = read(board);
        while (true) {
            const Outcome outcome = propagate(grid);
            if (outcome == Outcome::kSolved) break;
            if (outcome == Outcome::kStuck) {
                guess(grid, alternatives[depth++]);
            } else if (depth > 0) {
                grid = alternatives[--depth];
            } else {
                return;  // the puzzle has no solution
            }
        }
        write(grid, board);
    }

    // Sweeps until the grid is solved, is impossible or stops changing. Here
    // and below, unrolling the loops lets the vectors stay in registers.
    [[gnu::always_inline]] static Outcome propagate(Grid& grid) {
        Lanes previousSum{};
        while (true) {
            // The digits that each triad may hold, and those that it must hold
            // because a cell has no other candidate (naked singles).
            Trio rows{};
            Trio cols{};
            Trio fixedInRows{};
            Trio fixedInCols{};
#pragma GCC unroll 9
            for (size_t i = 0; i < 9; ++i) {
                const Lanes cell = grid[i / 3][i % 3];
                const Lanes fixed = cell & whereFixed(cell);
                rows[i / 3] |= cell;
                cols[i % 3] |= cell;
                fixedInRows[i / 3] |= fixed;
                fixedInCols[i % 3] |= fixed;
            }
            rows = narrow<Direction::kAcross>(rows, fixedInRows);
            cols = narrow<Direction::kDown>(cols, fixedInCols);

            // A digit left with one row and one column of a box has one place
            // in it (a hidden single), and evicts that cell's other candidates.
            const Lanes unplaced = inTwoOrMore(rows) | inTwoOrMore(cols);
            // Nonzero in a box that has lost a digit or has an empty cell.
            Lanes broken = (inAny(rows) & inAny(cols)) ^ kAllDigits;
            Lanes sum{};
#pragma GCC unroll 9
            for (size_t i = 0; i < 9; ++i) {
                Lanes cell = grid[i / 3][i % 3] & rows[i / 3] & cols[i % 3];
                const Lanes hidden = cell & ~unplaced;
                cell = hidden | (cell & whereZero(hidden));
                grid[i / 3][i % 3] = cell;
                broken |= whereZero(cell);
                sum += cell;
            }

            if (!isZero(broken & kBoxLanes)) return Outcome::kContradiction;
            // Nine digits with one place each, and none of nine cells empty.
            if (isZero(unplaced)) return Outcome::kSolved;
            // Masks only shrink, so the same sum means the same masks.
            if (isZero(sum ^ previousSum)) return Outcome::kStuck;
            previousSum = sum;
        }
    }

    // Returns the digits that each triad can really hold. Within a band a digit
    // takes three triads, one in each row and one in each box. So it can take
    // triad x only if it can also take both a's or both b's:
    //
    //                this box   next box   box after
    //     this row      x          .           .
    //     next row      .          a           b
    //     row after     .          b           a
    //
    // This covers locked candidates, and turns a hidden single of a row into
    // one of a box. Stacks and their columns work the same way.
    template <Direction direction>
    [[gnu::always_inline]] static Trio narrow(const Trio& triads,
                                              const Trio& fixed) {
        Trio here;
        Trio next;
        Trio after;
#pragma GCC unroll 3
        for (size_t i = 0; i < 3; ++i) {
            here[i] = triads[i] & ~(fixed[(i + 1) % 3] | fixed[(i + 2) % 3]);
            next[i] = nextBox<direction>(here[i]);
            after[i] = nextBox<direction>(next[i]);
        }
#pragma GCC unroll 3
        for (size_t i = 0; i < 3; ++i) {
            const size_t j = (i + 1) % 3;
            const size_t k = (i + 2) % 3;
            here[i] &= (next[j] & after[k]) | (after[j] & next[k]);
        }
        return here;
    }

    // Fixes the best cell to its lowest candidate. `alternative` becomes the
    // same grid with that candidate ruled out instead.
    [[gnu::always_inline]] static void guess(Grid& grid, Grid& alternative) {
        const Grid ranks = rankCells(grid);
        Lanes best{};
#pragma GCC unroll 9
        for (size_t i = 0; i < 9; ++i) best = larger(best, ranks[i / 3][i % 3]);
        best = largestInLine<Direction::kAcross>(best);
        best = largestInLine<Direction::kDown>(best);

#pragma GCC unroll 9
        for (size_t i = 0; i < 9; ++i) {
            const Lanes cell = grid[i / 3][i % 3];
            const Lanes chosen = whereZero(ranks[i / 3][i % 3] ^ best);
            const Lanes others = withoutLowest(cell) & chosen;
            grid[i / 3][i % 3] = cell ^ others;
            alternative[i / 3][i % 3] = (cell & ~chosen) | others;
        }
    }

    // Ranks each open cell as a place to guess; fixed cells get zero. Few
    // candidates make a guess likely to be right, and many open cells in the
    // same row, column and box make a wrong one fail soon.
    [[gnu::always_inline]] static Grid rankCells(const Grid& grid) {
        Trio openInRows{};
        Trio openInCols{};
#pragma GCC unroll 9
        for (size_t i = 0; i < 9; ++i) {
            const Lanes open = ~whereFixed(grid[i / 3][i % 3]) & 1;
            openInRows[i / 3] += open;
            openInCols[i % 3] += open;
        }
        const Lanes openInBox = openInRows[0] + openInRows[1] + openInRows[2];

        // One candidate fewer is worth four open peers, found by measurement.
        constexpr int16_t kCandidateWeight = 4;
        Grid ranks;
        // The low seven bits number the cells, so no two ranks are equal.
        Lanes tieBreak = kBoxNumbers;
#pragma GCC unroll 9
        for (size_t i = 0; i < 9; ++i) {
            const Lanes cell = grid[i / 3][i % 3];
            const Lanes score =
                (9 - countBits(cell)) * kCandidateWeight + openInBox +
                sumOfOtherBoxes<Direction::kAcross>(openInRows[i / 3]) +
                sumOfOtherBoxes<Direction::kDown>(openInCols[i % 3]);
            ranks[i / 3][i % 3] = (score * 128 + tieBreak) & ~whereFixed(cell);
            tieBreak += 9;
        }
        return ranks;
    }

    [[gnu::always_inline]] static Grid read(const vector<vector<char>>& board) {
        array<array<int16_t, 16>, 9> cells{};
        for (size_t row = 0; row < 9; ++row) {
            const char* symbols = board[row].data();
#pragma GCC unroll 9
            for (size_t col = 0; col < 9; ++col) {
                cells[row % 3 * 3 + col % 3][laneOf(row, col)] =
                    kCandidatesOf[static_cast<unsigned char>(symbols[col])];
            }
        }
        Grid grid;
        memcpy(grid.data(), cells.data(), sizeof grid);
        return grid;
    }

    [[gnu::always_inline]] static void write(const Grid& grid,
                                             vector<vector<char>>& board) {
        Grid digits;
#pragma GCC unroll 9
        for (size_t i = 0; i < 9; ++i) {
            // The bits below a cell's only bit count up to its digit.
            digits[i / 3][i % 3] = countBits(grid[i / 3][i % 3] - 1) + '1';
        }
        for (size_t row = 0; row < 9; ++row) {
            char* symbols = board[row].data();
#pragma GCC unroll 9
            for (size_t col = 0; col < 9; ++col) {
                symbols[col] = static_cast<char>(
                    digits[row % 3][col % 3][laneOf(row, col)]);
            }
        }
    }

    static size_t laneOf(size_t row, size_t col) {
        return row / 3 * 4 + col / 3;
    }

    // Gives each box the value of the next one in its band or stack, wrapping
    // around. The compiler turns this into a shuffle instruction or two.
    template <Direction direction>
    [[gnu::always_inline]] static Lanes nextBox(const Lanes& v) {
        if constexpr (direction == Direction::kAcross) {
            return Lanes{v[1],  v[2],  v[0],  v[3],   //
                         v[5],  v[6],  v[4],  v[7],   //
                         v[9],  v[10], v[8],  v[11],  //
                         v[13], v[14], v[12], v[15]};
        } else {
            return Lanes{v[4],  v[5],  v[6],  v[7],   //
                         v[8],  v[9],  v[10], v[11],  //
                         v[0],  v[1],  v[2],  v[3],   //
                         v[12], v[13], v[14], v[15]};
        }
    }

    template <Direction direction>
    [[gnu::always_inline]] static Lanes sumOfOtherBoxes(const Lanes& v) {
        const Lanes next = nextBox<direction>(v);
        return next + nextBox<direction>(next);
    }

    template <Direction direction>
    [[gnu::always_inline]] static Lanes largestInLine(const Lanes& v) {
        const Lanes next = nextBox<direction>(v);
        return larger(v, larger(next, nextBox<direction>(next)));
    }

    [[gnu::always_inline]] static Lanes larger(const Lanes& a, const Lanes& b) {
        return a > b ? a : b;
    }

    [[gnu::always_inline]] static Lanes withoutLowest(const Lanes& masks) {
        return masks & (masks - 1);
    }

    // All ones in the lanes that are zero, and zero in the others, so that
    // `x & whereZero(v)` is an `if` without a branch. No lane is negative,
    // so only zero sets the sign bit, which the shift then spreads. (`v == 0`
    // does the same, but without AVX2 GCC compares one lane at a time.)
    [[gnu::always_inline]] static Lanes whereZero(const Lanes& v) {
        return (v - 1) >> 15;
    }

    // A cell is fixed once it has no second candidate, and open until then.
    [[gnu::always_inline]] static Lanes whereFixed(const Lanes& cells) {
        return whereZero(withoutLowest(cells));
    }

    // Adds up nine bits: in pairs, then in fours, then all together.
    [[gnu::always_inline]] static Lanes countBits(const Lanes& masks) {
        const Lanes pairs = (masks & 0x155) + ((masks >> 1) & 0x55);
        const Lanes fours = (pairs & 0x133) + ((pairs >> 2) & 0x33);
        return (fours + (fours >> 4) + (fours >> 8)) & 0xF;
    }

    [[gnu::always_inline]] static Lanes inAny(const Trio& masks) {
        return masks[0] | masks[1] | masks[2];
    }

    [[gnu::always_inline]] static Lanes inTwoOrMore(const Trio& masks) {
        return (masks[0] & masks[1]) | ((masks[0] | masks[1]) & masks[2]);
    }

    [[gnu::always_inline]] static bool isZero(const Lanes& v) {
        using Words [[gnu::vector_size(32)]] = uint64_t;
        const auto words = reinterpret_cast<Words>(v);
        return (words[0] | words[1] | words[2] | words[3]) == 0;
    }
};
