// N-Queens with a flag for every line of attack.
//
// Idea:   row - column is constant along a diagonal (\), and row + column
//         along an anti-diagonal (/). Remember which lines hold a queen.
// Cost:   O(n!) partial boards, n squares tried on each, O(1) to check one.
//         O(n^2) to copy each solution; O(n^2) memory besides the answer.
// Change: from naive.cpp, three look-ups replace the scan of the board.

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
    // One byte a flag: vector<bool> packs its bits, which slows every access.
    vector<char> columns, diagonals, antiDiagonals;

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
