// Backtracking that remembers which digits are in use.
//
// Idea: keep a flag for each digit in each row, column and box. Placing a digit
// sets three flags, and undoing it clears them.
// Cost: O(9^e) time at worst and O(e) stack for e empty cells. Checking one
// digit reads three flags.
// Change: from naive, the check is a look-up instead of a scan. The search
// tries the same digits in the same order.

#include <array>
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
                if (digit != '.') used.toggle(row, col, digit);
            }
        }
        fillFrom(board, used, 0);
    }

private:
    // rows[r][d] is true while row r holds the digit d + 1.
    struct Used {
        array<array<bool, 9>, 9> rows{};
        array<array<bool, 9>, 9> cols{};
        array<array<bool, 9>, 9> boxes{};

        bool canPlace(size_t row, size_t col, char digit) const {
            const auto index = static_cast<size_t>(digit - '1');
            return !rows[row][index] && !cols[col][index] &&
                   !boxes[boxOf(row, col)][index];
        }

        // Marks a free digit as used, or a used one as free again.
        void toggle(size_t row, size_t col, char digit) {
            const auto index = static_cast<size_t>(digit - '1');
            const bool inUse = !rows[row][index];
            rows[row][index] = inUse;
            cols[col][index] = inUse;
            boxes[boxOf(row, col)][index] = inUse;
        }
    };

    static size_t boxOf(size_t row, size_t col) {
        return row / 3 * 3 + col / 3;
    }

    // Fills every empty cell from `cell` on, or returns false and leaves the
    // board as it was.
    bool fillFrom(vector<vector<char>>& board, Used& used, size_t cell) {
        while (cell < 81 && board[cell / 9][cell % 9] != '.') ++cell;
        if (cell == 81) return true;

        const size_t row = cell / 9;
        const size_t col = cell % 9;
        for (char digit = '1'; digit <= '9'; ++digit) {
            if (!used.canPlace(row, col, digit)) continue;
            board[row][col] = digit;
            used.toggle(row, col, digit);
            if (fillFrom(board, used, cell + 1)) return true;
            used.toggle(row, col, digit);
            board[row][col] = '.';
        }
        return false;
    }
};
