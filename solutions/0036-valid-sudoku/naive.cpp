// Valid Sudoku by searching around each digit.
//
// Idea:   a digit must occur exactly once in its row, its column and its box.
// Cost:   O(1) time and memory: 27 cells are read for each of 81.

#include <vector>

using namespace std;

class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        for (int row = 0; row < 9; ++row) {
            for (int column = 0; column < 9; ++column) {
                if (board[row][column] == '.') continue;
                if (hasClash(board, row, column)) return false;
            }
        }
        return true;
    }

private:
    bool hasClash(const vector<vector<char>>& board, int row, int column) {
        char digit = board[row][column];
        int top = row / 3 * 3;
        int left = column / 3 * 3;
        int copies = 0;
        for (int step = 0; step < 9; ++step) {
            if (board[row][step] == digit) ++copies;
            if (board[step][column] == digit) ++copies;
            if (board[top + step / 3][left + step % 3] == digit) ++copies;
        }
        return copies > 3;  // each group holds the cell itself
    }
};
