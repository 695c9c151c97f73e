// Backtracking that guesses only when no single is left.
//
// Idea: a move is forced when a cell has one candidate (a naked single) or a
// digit has one place in a row, column or box (a hidden single). Each forced
// move may force more, so one guess propagates across the board. A forced move
// is a branch with one choice, which the recursion undoes like any other.
// Cost: O(9^e) time at worst and O(e) stack for e empty cells. A step scans up
// to 81 cells and 27 units, and many puzzles need no guess at all.
// Change: from fewest_candidates, look for a hidden single before guessing.

#include <array>
#include <bit>
#include <cstddef>
#include <optional>
#include <vector>

using namespace std;

class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        Used used;
        for (size_t row = 0; row < 9; ++row) {
            for (size_t col = 0; col < 9; ++col) {
                const char digit = board[row][col];
                if (digit != '.') used.toggle(row, col, bitOf(digit));
            }
        }
        fillRest(board, used);
    }

private:
    static constexpr unsigned kAllDigits = 0b111'111'111;
    static constexpr size_t kNoCell = 81;

    // Bit d of rows[r] is set while row r holds the digit d + 1.
    struct Used {
        array<unsigned, 9> rows{};
        array<unsigned, 9> cols{};
        array<unsigned, 9> boxes{};

        unsigned candidates(size_t row, size_t col) const {
            return kAllDigits &
                   ~(rows[row] | cols[col] | boxes[boxOf(row, col)]);
        }

        // Marks a free digit as used, or a used one as free again.
        void toggle(size_t row, size_t col, unsigned bit) {
            rows[row] ^= bit;
            cols[col] ^= bit;
            boxes[boxOf(row, col)] ^= bit;
        }
    };

    // A cell and the digits to try in it.
    struct Move {
        size_t cell;
        unsigned digits;
    };

    static size_t boxOf(size_t row, size_t col) {
        return row / 3 * 3 + col / 3;
    }

    static unsigned bitOf(char digit) { return 1U << (digit - '1'); }

    static char digitOf(unsigned bit) {
        return static_cast<char>('1' + countr_zero(bit));
    }

    // The empty cell with the fewest candidates, or kNoCell on a full board.
    static size_t mostConstrainedCell(const vector<vector<char>>& board,
                                      const Used& used) {
        size_t best = kNoCell;
        int fewest = 10;
        for (size_t row = 0; row < 9; ++row) {
            for (size_t col = 0; col < 9; ++col) {
                if (board[row][col] != '.') continue;
                const int count = popcount(used.candidates(row, col));
                if (count >= fewest) continue;
                best = row * 9 + col;
                fewest = count;
                if (count <= 1) return best;  // no choice to make here
            }
        }
        return best;
    }

    // Units 0 to 8 are the rows, 9 to 17 the columns and 18 to 26 the boxes.
    static size_t cellOf(size_t unit, size_t i) {
        const size_t n = unit % 9;
        if (unit < 9) return n * 9 + i;
        if (unit < 18) return i * 9 + n;
        return (n / 3 * 3 + i / 3) * 9 + n % 3 * 3 + i % 3;
    }

    // The move that some unit forces: a digit with one place left in it, or a
    // move without digits if some digit has no place at all.
    static optional<Move> hiddenSingle(const vector<vector<char>>& board,
                                       const Used& used) {
        for (size_t unit = 0; unit < 27; ++unit) {
            array<unsigned, 9> candidates{};
            unsigned placed = 0;
            unsigned once = 0;   // digits that fit at least one cell
            unsigned twice = 0;  // digits that fit at least two
            for (size_t i = 0; i < 9; ++i) {
                const size_t row = cellOf(unit, i) / 9;
                const size_t col = cellOf(unit, i) % 9;
                if (board[row][col] == '.') {
                    candidates[i] = used.candidates(row, col);
                } else {
                    placed |= bitOf(board[row][col]);
                }
                twice |= once & candidates[i];
                once |= candidates[i];
            }
            if ((placed | once) != kAllDigits) return Move{cellOf(unit, 0), 0};

            const unsigned singles = once & ~twice;
            const unsigned bit = singles & -singles;
            for (size_t i = 0; i < 9; ++i) {
                if ((candidates[i] & bit) != 0)
                    return Move{cellOf(unit, i), bit};
            }
        }
        return nullopt;
    }

    // Fills every empty cell, or returns false and leaves the board as it was.
    bool fillRest(vector<vector<char>>& board, Used& used) {
        const size_t cell = mostConstrainedCell(board, used);
        if (cell == kNoCell) return true;

        Move next{cell, used.candidates(cell / 9, cell % 9)};
        if (popcount(next.digits) > 1) {  // no naked single: look further
            next = hiddenSingle(board, used).value_or(next);
        }

        const size_t row = next.cell / 9;
        const size_t col = next.cell % 9;
        unsigned untried = next.digits;
        while (untried != 0) {
            const unsigned bit = untried & -untried;  // the lowest set bit
            untried ^= bit;
            board[row][col] = digitOf(bit);
            used.toggle(row, col, bit);
            if (fillRest(board, used)) return true;
            used.toggle(row, col, bit);
            board[row][col] = '.';
        }
        return false;
    }
};
