// Bug: after a failed guess it empties that cell, but not the cells that the
// guess forced. Puzzles that need no guess never show it.
// Verdict: WA

#include <cstddef>
#include <vector>

using namespace std;

class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) { solve(board); }

private:
    static bool solve(vector<vector<char>>& board) {
        fillForced(board);
        size_t cell = 0;
        while (cell < 81 && board[cell / 9][cell % 9] != '.') ++cell;
        if (cell == 81) return true;

        const size_t row = cell / 9;
        const size_t col = cell % 9;
        for (char digit = '1'; digit <= '9'; ++digit) {
            if (!canPlace(board, row, col, digit)) continue;
            board[row][col] = digit;
            if (solve(board)) return true;
            board[row][col] = '.';
        }
        return false;
    }

    static void fillForced(vector<vector<char>>& board) {
        bool progress = true;
        while (progress) {
            progress = false;
            for (size_t cell = 0; cell < 81; ++cell) {
                if (fillIfForced(board, cell / 9, cell % 9)) progress = true;
            }
        }
    }

    static bool fillIfForced(vector<vector<char>>& board, size_t row,
                             size_t col) {
        if (board[row][col] != '.') return false;
        vector<char> candidates;
        for (char digit = '1'; digit <= '9'; ++digit) {
            if (canPlace(board, row, col, digit)) candidates.push_back(digit);
        }
        if (candidates.size() != 1) return false;
        board[row][col] = candidates.front();
        return true;
    }

    static bool canPlace(const vector<vector<char>>& board, size_t row,
                         size_t col, char digit) {
        const size_t boxTop = row / 3 * 3;
        const size_t boxLeft = col / 3 * 3;
        for (size_t i = 0; i < 9; ++i) {
            if (board[row][i] == digit) return false;
            if (board[i][col] == digit) return false;
            if (board[boxTop + i / 3][boxLeft + i % 3] == digit) return false;
        }
        return true;
    }
};
