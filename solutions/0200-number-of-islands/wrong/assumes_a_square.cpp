// Bug:     the scan takes the number of rows for the number of columns, and
//          misses the right of a wide map.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (int row = 0; row < ssize(grid); ++row) {
            for (int column = 0; column < ssize(grid); ++column) {
                if (!isLand(grid, row, column)) continue;
                ++islands;
                sink(grid, row, column);
            }
        }
        return islands;
    }

private:
    bool isLand(const vector<vector<char>>& grid, int row, int column) {
        return row >= 0 && row < ssize(grid) && column >= 0 &&
               column < ssize(grid[0]) && grid[row][column] == '1';
    }

    void sink(vector<vector<char>>& grid, int row, int column) {
        if (!isLand(grid, row, column)) return;
        grid[row][column] = '0';
        sink(grid, row + 1, column);
        sink(grid, row - 1, column);
        sink(grid, row, column + 1);
        sink(grid, row, column - 1);
    }
};
