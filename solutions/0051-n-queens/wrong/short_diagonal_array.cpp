// Bug:     the diagonal arrays have n entries where 2n - 1 are needed. at()
//          makes the overrun an exception; with [] it would be undefined
//          behaviour.
// Verdict: RE, first at n = 2.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        size = n;
        board.assign(n, string(n, '.'));
        columns.assign(n, false);
        diagonals.assign(n, false);
        antiDiagonals.assign(n, false);
        vector<vector<string>> solutions;
        place(0, solutions);
        return solutions;
    }

private:
    int size = 0;
    vector<string> board;
    vector<char> columns, diagonals, antiDiagonals;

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

    bool isSafe(int row, int column) const {
        return !columns[column] && !diagonals.at(row - column + size - 1) &&
               !antiDiagonals.at(row + column);
    }

    void mark(int row, int column, char hasQueen) {
        board[row][column] = hasQueen ? 'Q' : '.';
        columns[column] = hasQueen;
        diagonals.at(row - column + size - 1) = hasQueen;
        antiDiagonals.at(row + column) = hasQueen;
    }
};
