// Bug: takes row / 3 for the box's top row instead of row / 3 * 3, and likewise
// for its left column, so eight of the nine boxes are checked in the wrong
// place.
// Verdict: WA

#include <cstddef>
#include <vector>

using namespace std;

class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) { fillFrom(board, 0); }

private:
    bool fillFrom(vector<vector<char>>& board, size_t cell) {
        while (cell < 81 && board[cell / 9][cell % 9] != '.') ++cell;
        if (cell == 81) return true;

        const size_t row = cell / 9;
        const size_t col = cell % 9;
        for (char digit = '1'; digit <= '9'; ++digit) {
            if (!canPlace(board, row, col, digit)) continue;
            board[row][col] = digit;
            if (fillFrom(board, cell + 1)) return true;
            board[row][col] = '.';
        }
        return false;
    }

    static bool canPlace(const vector<vector<char>>& board, size_t row,
                         size_t col, char digit) {
        const size_t boxTop = row / 3;
        const size_t boxLeft = col / 3;
        for (size_t i = 0; i < 9; ++i) {
            if (board[row][i] == digit) return false;
            if (board[i][col] == digit) return false;
            if (board[boxTop + i / 3][boxLeft + i % 3] == digit) return false;
        }
        return true;
    }
};
