// Backtracking with each set of digits in one integer.
//
// Idea: bit d of a mask stands for the digit d + 1. The digits that a cell may
// take are those missing from the masks of its row, column and box.
// Cost: O(9^e) time at worst and O(e) stack for e empty cells. Checking all
// nine digits reads three masks.
// Change: from boolean_array, nine flags become one mask, so the loop visits
// only the digits that fit. It places the same digits in the same order.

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
        fillFrom(board, used, 0);
    }

private:
    static constexpr unsigned kAllDigits = 0b111'111'111;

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

    // Fills every empty cell from `cell` on, or returns false and leaves the
    // board as it was.
    bool fillFrom(vector<vector<char>>& board, Used& used, size_t cell) {
        while (cell < 81 && board[cell / 9][cell % 9] != '.') ++cell;
        if (cell == 81) return true;

        const size_t row = cell / 9;
        const size_t col = cell % 9;
        unsigned untried = used.candidates(row, col);
        while (untried != 0) {
            const unsigned bit = untried & -untried;  // the lowest set bit
            untried ^= bit;
            board[row][col] = digitOf(bit);
            used.toggle(row, col, bit);
            if (fillFrom(board, used, cell + 1)) return true;
            used.toggle(row, col, bit);
            board[row][col] = '.';
        }
        return false;
    }
};
