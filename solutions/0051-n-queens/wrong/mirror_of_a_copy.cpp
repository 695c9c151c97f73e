// Bug:     the mirror trick searches the left half of the first row, then
//          copies each board without mirroring it. The count is right and every
//          board is valid, but the copies are duplicates.
// Verdict: WA, first at n = 4.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        size = n;
        board.assign(n, string(n, '.'));
        vector<vector<string>> solutions;
        place(0, solutions);
        return solutions;
    }

private:
    int size = 0;
    vector<string> board;

    void place(int row, vector<vector<string>>& solutions) {
        if (row == size) {
            solutions.push_back(board);
            if (size % 2 == 1 && board[0][size / 2] == 'Q') return;
            vector<string> mirrored = board;
            for (string line : mirrored) {  // `line` is a copy
                reverse(line.begin(), line.end());
            }
            solutions.push_back(mirrored);
            return;
        }
        const int end = row == 0 ? (size + 1) / 2 : size;
        for (int column = 0; column < end; ++column) {
            if (!isSafe(row, column)) continue;
            mark(row, column, true);
            place(row + 1, solutions);
            mark(row, column, false);
        }
    }

    bool isSafe(int row, int column) const {
        for (int above = 0; above < row; ++above) {
            const int left = column - (row - above);
            const int right = column + (row - above);
            if (board[above][column] == 'Q') return false;
            if (left >= 0 && board[above][left] == 'Q') return false;
            if (right < size && board[above][right] == 'Q') return false;
        }
        return true;
    }

    void mark(int row, int column, bool hasQueen) {
        board[row][column] = hasQueen ? 'Q' : '.';
    }
};
