// Bug:     a cell is marked only as it leaves the queue, so it enters once for
//          every shortest path to it.
// Verdict: TLE.

#include <queue>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    void solve(vector<vector<char>>& board) {
        int rows = ssize(board);
        int columns = ssize(board[0]);
        for (int row = 0; row < rows; ++row) {
            rescue(board, row, 0);
            rescue(board, row, columns - 1);
        }
        for (int column = 0; column < columns; ++column) {
            rescue(board, 0, column);
            rescue(board, rows - 1, column);
        }
        for (auto& line : board) {
            for (char& cell : line) cell = cell == kSafe ? 'O' : 'X';
        }
    }

private:
    static constexpr char kSafe = 'S';

    void rescue(vector<vector<char>>& board, int firstRow, int firstColumn) {
        queue<pair<int, int>> waiting;
        auto offer = [&](int row, int column) {
            if (row < 0 || row == ssize(board)) return;
            if (column < 0 || column == ssize(board[0])) return;
            if (board[row][column] == 'O') waiting.emplace(row, column);
        };
        offer(firstRow, firstColumn);
        while (!waiting.empty()) {
            auto [row, column] = waiting.front();
            waiting.pop();
            board[row][column] = kSafe;
            offer(row + 1, column);
            offer(row - 1, column);
            offer(row, column + 1);
            offer(row, column - 1);
        }
    }
};
