// Bug:     n is at most 9, so every array gets 10 entries. The diagonals need
//          2n - 1. at() makes the overrun an exception.
// Verdict: RE, first at n = 6.

#include <array>

using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        size = n;
        return place(0);
    }

private:
    int size = 0;
    array<bool, 10> columns{}, diagonals{}, antiDiagonals{};

    // Counts the ways to fill `row` and every row below it.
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

    // row - column can be as low as -(size - 1), hence the offset.
    bool isSafe(int row, int column) const {
        return !columns[column] && !diagonals.at(row - column + size - 1) &&
               !antiDiagonals.at(row + column);
    }

    void mark(int row, int column, bool hasQueen) {
        columns[column] = hasQueen;
        diagonals.at(row - column + size - 1) = hasQueen;
        antiDiagonals.at(row + column) = hasQueen;
    }
};
