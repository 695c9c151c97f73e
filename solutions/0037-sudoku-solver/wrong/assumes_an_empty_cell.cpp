// Bug: lists the empty cells and stops after the last of them, but never asks
// whether there is a first. On a full board at() throws std::out_of_range.
// Verdict: RE

#include <cstddef>
#include <vector>

using namespace std;

class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        for (size_t cell = 0; cell < 81; ++cell) {
            if (board[cell / 9][cell % 9] == '.') empty.push_back(cell);
        }
        fillFrom(board, 0);
    }

private:
    vector<size_t> empty;

    bool fillFrom(vector<vector<char>>& board, size_t index) {
        const size_t cell = empty.at(index);
        const size_t row = cell / 9;
        const size_t col = cell % 9;
        for (char digit = '1'; digit <= '9'; ++digit) {
            if (!canPlace(board, row, col, digit)) continue;
            board[row][col] = digit;
            if (index + 1 == empty.size()) return true;
            if (fillFrom(board, index + 1)) return true;
            board[row][col] = '.';
        }
        return false;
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
