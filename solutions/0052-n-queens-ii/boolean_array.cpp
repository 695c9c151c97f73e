// N-Queens II with a flag for every line of attack.
//
// Idea:   row - column is constant along a diagonal (\), and row + column
//         along an anti-diagonal (/). Remember which lines hold a queen.
// Cost:   O(n!) partial boards, n squares tried on each, O(1) to check one.
//         O(n) memory.
// Change: from naive.cpp, three look-ups replace the scan of the board.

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
    // One byte a flag: vector<bool> packs its bits, which slows every access.
    vector<char> columns, diagonals, antiDiagonals;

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
        return !columns[column] && !diagonals[row - column + size - 1] &&
               !antiDiagonals[row + column];
    }

    void mark(int row, int column, char hasQueen) {
        columns[column] = hasQueen;
        diagonals[row - column + size - 1] = hasQueen;
        antiDiagonals[row + column] = hasQueen;
    }
};
