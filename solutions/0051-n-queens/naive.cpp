// N-Queens by plain backtracking.
//
// Idea:   every row holds exactly one queen, so fill the rows from the top.
//         Try each safe column, list the ways to finish, take the queen back.
// Cost:   O(n!) partial boards, n squares tried on each, O(n) to check one.
//         O(n^2) to copy each solution; O(n^2) memory besides the answer.
// Change: none, this is the first rung. A square is checked by scanning the
//         board.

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

    // Lists the ways to fill `row` and every row below it.
    void place(int row, vector<vector<string>>& solutions) {
        if (row == size) {
            solutions.push_back(board);
            return;
        }
        for (int column = 0; column < size; ++column) {
            if (!isSafe(row, column)) continue;
            mark(row, column, true);
            place(row + 1, solutions);
            mark(row, column, false);
        }
    }

    // The rows below are still empty, so an attack can only come from above.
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
