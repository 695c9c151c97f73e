// Bug:     the masks need no undo, but the board does: old queens stay in the
//          strings. The number of boards is right.
// Verdict: WA, first at n = 4.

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

    void place(int row, uint32_t columns, uint32_t diagonals,
               uint32_t antiDiagonals, vector<vector<string>>& solutions) {
        if (columns == fullRow) {
            solutions.push_back(board);
            return;
        }
        uint32_t safe = fullRow & ~(columns | diagonals | antiDiagonals);
        while (safe != 0) {
            const uint32_t queen = safe & -safe;
            safe ^= queen;
            const int column = countr_zero(queen);
            board[row][column] = 'Q';
            place(row + 1, columns | queen, (diagonals | queen) << 1,
                  (antiDiagonals | queen) >> 1, solutions);
        }
    }
};
