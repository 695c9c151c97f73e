// Bug:     the diagonals are checked against the row above only, so queens
//          further apart may attack each other.
// Verdict: WA, first at n = 5.

#include <cstdlib>
#include <vector>

using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        size = n;
        columns.assign(n, false);
        queenIn.assign(n, 0);
        return place(0);
    }

private:
    int size = 0;
    vector<char> columns;
    vector<int> queenIn;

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

    bool isSafe(int row, int column) const {
        if (columns[column]) return false;
        return row == 0 || abs(queenIn[row - 1] - column) != 1;
    }

    void mark(int row, int column, char hasQueen) {
        columns[column] = hasQueen;
        queenIn[row] = column;
    }
};
