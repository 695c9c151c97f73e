// Number of Islands by sinking each one recursively.
//
// Idea:   once an island is counted, turn all of it into water. Any land that
//         the scan meets later is a new island.
// Cost:   O(n) time for n cells. O(n) memory, for the recursion.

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
