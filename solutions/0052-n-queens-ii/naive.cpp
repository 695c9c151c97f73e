// N-Queens II by plain backtracking.
//
// Idea:   every row holds exactly one queen, so fill the rows from the top.
//         Try each safe column, count the ways to finish, take the queen back.
// Cost:   O(n!) partial boards, n squares tried on each, O(n) to check one.
//         O(n^2) memory.
// Change: none, this is the first rung. A square is checked by scanning the
//         board.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        size = n;
        board.assign(n, string(n, '.'));
        return place(0);
    }

private:
    int size = 0;
    vector<string> board;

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

    // The rows below are still empty, so an attack can only come from above.
    bool isSafe(int row, int column) const {
        for (int above = 0; above < row; ++above) {
            const int left = column - (row - above);
            const int right = column + (row - above);
            if (board[above][column] == 'Q') return false;
            if (left >= 0 && board[above][left] == 'Q') return false;
            if (right < size && board[above][right] == 'Q') return false;
        }
        return true;
    }

    void mark(int row, int column, bool hasQueen) {
        board[row][column] = hasQueen ? 'Q' : '.';
    }
};
