// Bug:     n is at most 9, so every array gets 10 entries. The diagonals need
//          2n - 1. at() makes the overrun an exception.
// Verdict: RE, first at n = 6.

#include <array>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        size = n;
        board.assign(n, string(n, '.'));
        vector<vector<string>> solutions;
        place(0, solutions);
        return solutions;
    }

private:
    int size = 0;
    vector<string> board;
    array<bool, 10> columns{}, diagonals{}, antiDiagonals{};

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

    // row - column can be as low as -(size - 1), hence the offset.
    bool isSafe(int row, int column) const {
        return !columns[column] && !diagonals.at(row - column + size - 1) &&
               !antiDiagonals.at(row + column);
    }

    void mark(int row, int column, bool hasQueen) {
        board[row][column] = hasQueen ? 'Q' : '.';
        columns[column] = hasQueen;
        diagonals.at(row - column + size - 1) = hasQueen;
        antiDiagonals.at(row + column) = hasQueen;
    }
};
