// N-Queens with the attacked squares as bits.
//
// Idea:   three masks say which squares of the current row are attacked; bit c
//         stands for column c. One row down, a diagonal attack is one column
//         further along, which is a shift.
// Cost:   O(n!) partial boards, O(1) for each.
//         O(n^2) to copy each solution; O(n^2) memory besides the answer.
// Change: from boolean_array.cpp, one expression checks a whole row, so only
//         safe squares are visited. Masks go by value and need no undo.

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        fullRow = (1u << n) - 1;
        board.assign(n, string(n, '.'));
        vector<vector<string>> solutions;
        place(0, 0, 0, 0, solutions);
        return solutions;
    }

private:
    uint32_t fullRow = 0;
    vector<string> board;

    // Lists the ways to fill `row` and every row below it.
    void place(int row, uint32_t columns, uint32_t diagonals,
               uint32_t antiDiagonals, vector<vector<string>>& solutions) {
        if (columns == fullRow) {
            solutions.push_back(board);
            return;
        }
        uint32_t safe = fullRow & ~(columns | diagonals | antiDiagonals);
        while (safe != 0) {
            const uint32_t queen = safe & -safe;  // the lowest set bit
            safe ^= queen;
            const int column = countr_zero(queen);
            board[row][column] = 'Q';
            place(row + 1, columns | queen, (diagonals | queen) << 1,
                  (antiDiagonals | queen) >> 1, solutions);
            board[row][column] = '.';
        }
    }
};
