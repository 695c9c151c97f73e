// Bug:     abs(row - column) keeps the index from going negative, but gives two
//          different diagonals the same flag.
// Verdict: WA, first at n = 4.

#include <cstdlib>
#include <vector>

using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        size = n;
        columns.assign(n, false);
        diagonals.assign(2 * n - 1, false);
        antiDiagonals.assign(2 * n - 1, false);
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
        return !columns[column] && !diagonals[abs(row - column)] &&
               !antiDiagonals[row + column];
    }

    void mark(int row, int column, char hasQueen) {
        columns[column] = hasQueen;
        diagonals[abs(row - column)] = hasQueen;
        antiDiagonals[row + column] = hasQueen;
    }
};
