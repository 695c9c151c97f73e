// Bug:     a queen is never taken back, so abandoned attempts keep blocking
//          squares.
// Verdict: WA, first at n = 4.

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

    int place(int row) {
        if (row == size) return 1;
        int count = 0;
        for (int column = 0; column < size; ++column) {
            if (!isSafe(row, column)) continue;
            mark(row, column, true);
            count += place(row + 1);
        }
        return count;
    }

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
