// Bug:     the mirror trick searches the left half of the first row, but never
//          the middle column of an odd board. A special case hides it at n = 1.
// Verdict: WA at odd n, first at n = 5.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        if (n == 1) return {{"Q"}};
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
    // One byte a flag: vector<bool> packs its bits, which slows every access.
    vector<char> columns, diagonals, antiDiagonals;

    // Lists the ways to fill `row` and every row below it.
    void place(int row, vector<vector<string>>& solutions) {
        if (row == size) {
            solutions.push_back(board);
            solutions.push_back(board);
            for (string& line : solutions.back()) {
                reverse(line.begin(), line.end());
            }
            return;
        }
        const int end = row == 0 ? size / 2 : size;
        for (int column = 0; column < end; ++column) {
            if (!isSafe(row, column)) continue;
            mark(row, column, true);
            place(row + 1, solutions);
            mark(row, column, false);
        }
    }

    // row - column can be as low as -(size - 1), hence the offset.
    bool isSafe(int row, int column) const {
        return !columns[column] && !diagonals[row - column + size - 1] &&
               !antiDiagonals[row + column];
    }

    void mark(int row, int column, char hasQueen) {
        board[row][column] = hasQueen ? 'Q' : '.';
        columns[column] = hasQueen;
        diagonals[row - column + size - 1] = hasQueen;
        antiDiagonals[row + column] = hasQueen;
    }
};
