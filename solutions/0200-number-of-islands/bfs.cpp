// Number of Islands by sinking each one from a queue.
//
// Idea:   sink a cell as it is queued, so that it is queued only once.
// Cost:   O(n) time for n cells. Memory for one ring of an island.
// Change: from dfs.cpp, a queue takes the place of the recursion.

#include <queue>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (int row = 0; row < ssize(grid); ++row) {
            for (int column = 0; column < ssize(grid[0]); ++column) {
                if (grid[row][column] != '1') continue;
                ++islands;
                sink(grid, row, column);
            }
        }
        return islands;
    }

private:
    static constexpr int kSteps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    bool isLand(const vector<vector<char>>& grid, int row, int column) {
        return row >= 0 && row < ssize(grid) && column >= 0 &&
               column < ssize(grid[0]) && grid[row][column] == '1';
    }

    void sink(vector<vector<char>>& grid, int firstRow, int firstColumn) {
        queue<pair<int, int>> waiting;
        grid[firstRow][firstColumn] = '0';
        waiting.emplace(firstRow, firstColumn);
        while (!waiting.empty()) {
            auto [row, column] = waiting.front();
            waiting.pop();
            for (auto [down, right] : kSteps) {
                if (!isLand(grid, row + down, column + right)) continue;
                grid[row + down][column + right] = '0';
                waiting.emplace(row + down, column + right);
            }
        }
    }
};
