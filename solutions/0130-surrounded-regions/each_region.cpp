// Surrounded Regions, one region at a time.
//
// Idea:   list a whole region first, and only then decide its fate.
// Cost:   O(n) time and memory, for n cells.

#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    void solve(vector<vector<char>>& board) {
        vector<vector<bool>> seen(board.size(), vector<bool>(board[0].size()));
        for (int row = 0; row < ssize(board); ++row) {
            for (int column = 0; column < ssize(board[0]); ++column) {
                if (board[row][column] != 'O' || seen[row][column]) continue;
                settle(board, row, column, seen);
            }
        }
    }

private:
    static constexpr int kSteps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    bool isInside(const vector<vector<char>>& board, int row, int column) {
        return row >= 0 && row < ssize(board) && column >= 0 &&
               column < ssize(board[0]);
    }

    void settle(vector<vector<char>>& board, int firstRow, int firstColumn,
                vector<vector<bool>>& seen) {
        vector<pair<int, int>> region = {{firstRow, firstColumn}};
        seen[firstRow][firstColumn] = true;
        bool escapes = false;
        for (int index = 0; index < ssize(region); ++index) {
            for (auto [down, right] : kSteps) {
                int row = region[index].first + down;
                int column = region[index].second + right;
                if (!isInside(board, row, column)) {
                    escapes = true;
                } else if (board[row][column] == 'O' && !seen[row][column]) {
                    seen[row][column] = true;
                    region.emplace_back(row, column);
                }
            }
        }
        if (escapes) return;
        for (auto [row, column] : region) board[row][column] = 'X';
    }
};
