// Bug:     the mirror trick searches the left half of the first row, but never
//          the middle column of an odd board. A special case hides it at n = 1.
// Verdict: WA at odd n, first at n = 5.

#include <vector>

using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        if (n == 1) return 1;
        size = n;
        columns.assign(n, false);
        diagonals.assign(2 * n - 1, false);
        antiDiagonals.assign(2 * n - 1, false);
        return 2 * place(0);
    }

private:
    int size = 0;
    // One byte a flag: vector<bool> packs its bits, which slows every access.
    vector<char> columns, diagonals, antiDiagonals;

    // Counts the ways to fill `row` and every row below it.
    int place(int row) {
        if (row == size) return 1;
        int count = 0;
        const int end = row == 0 ? size / 2 : size;
        for (int column = 0; column < end; ++column) {
            if (!isSafe(row, column)) continue;
            mark(row, column, true);
            count += place(row + 1);
            mark(row, column, false);
        }
        return count;
    }

    // row - column can be as low as -(size - 1), hence the offset.
    bool isSafe(int row, int column) const {
        return !columns[column] && !diagonals[row - column + size - 1] &&
               !antiDiagonals[row + column];
    }

    void mark(int row, int column, char hasQueen) {
        columns[column] = hasQueen;
        diagonals[row - column + size - 1] = hasQueen;
        antiDiagonals[row + column] = hasQueen;
    }
};
