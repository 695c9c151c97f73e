// Bug:     abs(row - column) keeps the index from going negative, but gives two
//          different diagonals the same flag.
// Verdict: WA, first at n = 4.

#include <cstdlib>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        size = n;
        board.assign(n, string(n, '.'));
        columns.assign(n, false);
        diagonals.assign(2 * n - 1, false);
        antiDiagonals.assign(2 * n - 1, false);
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
        return !columns[column] && !diagonals[abs(row - column)] &&
               !antiDiagonals[row + column];
    }

    void mark(int row, int column, char hasQueen) {
        board[row][column] = hasQueen ? 'Q' : '.';
        columns[column] = hasQueen;
        diagonals[abs(row - column)] = hasQueen;
        antiDiagonals[row + column] = hasQueen;
    }
};
