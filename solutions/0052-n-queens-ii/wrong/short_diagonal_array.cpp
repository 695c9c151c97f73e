// Bug:     the diagonal arrays have n entries where 2n - 1 are needed. at()
//          makes the overrun an exception; with [] it would be undefined
//          behaviour.
// Verdict: RE, first at n = 2.

#include <vector>

using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        size = n;
        columns.assign(n, false);
        diagonals.assign(n, false);
        antiDiagonals.assign(n, false);
        return place(0);
    }

private:
    int size = 0;
    vector<char> columns, diagonals, antiDiagonals;

    int place(int row) {
        if (row == size) return 1;
        int count = 0;
        for (int column = 0; column < size; ++column) {
            if (!isSafe(row, column)) continue;
            mark(row, column, true);
            count += place(row + 1);
            mark(row, column, false);
        }
        return count;
    }

    bool isSafe(int row, int column) const {
        return !columns[column] && !diagonals.at(row - column + size - 1) &&
               !antiDiagonals.at(row + column);
    }

    void mark(int row, int column, char hasQueen) {
        columns[column] = hasQueen;
        diagonals.at(row - column + size - 1) = hasQueen;
        antiDiagonals.at(row + column) = hasQueen;
    }
};
