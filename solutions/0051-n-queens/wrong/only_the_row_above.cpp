// Bug:     the diagonals are checked against the row above only, so queens
//          further apart may attack each other.
// Verdict: WA, first at n = 5.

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
        queenIn.assign(n, 0);
        vector<vector<string>> solutions;
        place(0, solutions);
        return solutions;
    }

private:
    int size = 0;
    vector<string> board;
    vector<char> columns;
    vector<int> queenIn;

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

    bool isSafe(int row, int column) const {
        if (columns[column]) return false;
        return row == 0 || abs(queenIn[row - 1] - column) != 1;
    }

    void mark(int row, int column, char hasQueen) {
        board[row][column] = hasQueen ? 'Q' : '.';
        columns[column] = hasQueen;
        queenIn[row] = column;
    }
};
