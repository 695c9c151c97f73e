// Bug:     the box number lacks its factor of 3, so different boxes share
//          flags.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        bool inRow[9][9] = {};
        bool inColumn[9][9] = {};
        bool inBox[9][9] = {};
        for (int row = 0; row < 9; ++row) {
            for (int column = 0; column < 9; ++column) {
                if (board[row][column] == '.') continue;
                int digit = board[row][column] - '1';
                int box = row / 3 + column / 3;
                if (inRow[row][digit] || inColumn[column][digit] ||
                    inBox[box][digit]) {
                    return false;
                }
                inRow[row][digit] = true;
                inColumn[column][digit] = true;
                inBox[box][digit] = true;
            }
        }
        return true;
    }
};
