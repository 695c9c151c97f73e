// Bug:     it spreads to all eight cells around, which joins islands at a
//          corner.
// Verdict: WA.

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
        for (int down : {-1, 0, 1}) {
            for (int right : {-1, 0, 1}) {
                sink(grid, row + down, column + right);
            }
        }
    }
};
