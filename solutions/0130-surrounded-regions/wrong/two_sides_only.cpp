// Bug:     the floods start from the top and the left, but not from the other
//          two sides.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    void solve(vector<vector<char>>& board) {
        int rows = ssize(board);
        int columns = ssize(board[0]);
        for (int row = 0; row < rows; ++row) {
            rescue(board, row, 0);
        }
        for (int column = 0; column < columns; ++column) {
            rescue(board, 0, column);
        }
        for (auto& line : board) {
            for (char& cell : line) cell = cell == kSafe ? 'O' : 'X';
        }
    }

private:
    static constexpr char kSafe = 'S';

    void rescue(vector<vector<char>>& board, int row, int column) {
        if (row < 0 || row == ssize(board)) return;
        if (column < 0 || column == ssize(board[0])) return;
        if (board[row][column] != 'O') return;
        board[row][column] = kSafe;
        rescue(board, row + 1, column);
        rescue(board, row - 1, column);
        rescue(board, row, column + 1);
        rescue(board, row, column - 1);
    }
};
