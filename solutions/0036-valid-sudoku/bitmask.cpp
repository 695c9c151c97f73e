// Valid Sudoku with an integer for each group.
//
// Idea:   bit d - 1 of a group's mask says whether it has met the digit d.
// Cost:   O(1) time and memory: 81 cells, and 27 masks.
// Change: from boolean_array.cpp, a group's nine flags are one integer.

#include <vector>

using namespace std;

class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        int inRow[9] = {};
        int inColumn[9] = {};
        int inBox[9] = {};
        for (int row = 0; row < 9; ++row) {
            for (int column = 0; column < 9; ++column) {
                if (board[row][column] == '.') continue;
                int bit = 1 << (board[row][column] - '1');
                int box = row / 3 * 3 + column / 3;
                if ((inRow[row] | inColumn[column] | inBox[box]) & bit)
                    return false;
                inRow[row] |= bit;
                inColumn[column] |= bit;
                inBox[box] |= bit;
            }
        }
        return true;
    }
};
