// Bug:     a queen is never taken back, so abandoned attempts keep blocking
//          squares.
// Verdict: WA, first at n = 4.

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
            return;
        }
        for (int column = 0; column < size; ++column) {
            if (!isSafe(row, column)) continue;
            mark(row, column, true);
            place(row + 1, solutions);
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
