// Backtracking that fills the most constrained cell first.
//
// Idea: a cell with one candidate needs no guess, and a cell with none ends a
// bad branch at once. Always take the cell with the fewest candidates.
// Cost: O(9^e) time at worst and O(e) stack for e empty cells. A step scans up
// to 81 cells, but hard puzzles take far fewer steps.
// Change: from bitmask, the next cell is chosen, not taken in reading order.

#include <array>
#include <bit>
#include <cstddef>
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

    // Fills every empty cell, or returns false and leaves the board as it was.
    bool fillRest(vector<vector<char>>& board, Used& used) {
        const size_t cell = mostConstrainedCell(board, used);
        if (cell == kNoCell) return true;

        const size_t row = cell / 9;
        const size_t col = cell % 9;
        unsigned untried = used.candidates(row, col);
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
