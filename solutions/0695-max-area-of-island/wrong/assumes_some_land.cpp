// Bug:     the best area starts at 1, though there may be no land.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int biggest = 1;
        for (int row = 0; row < ssize(grid); ++row) {
            for (int column = 0; column < ssize(grid[0]); ++column) {
                biggest = max(biggest, sink(grid, row, column));
            }
        }
        return biggest;
    }

private:
    int sink(vector<vector<int>>& grid, int row, int column) {
        if (row < 0 || row == ssize(grid)) return 0;
        if (column < 0 || column == ssize(grid[0])) return 0;
        if (grid[row][column] == 0) return 0;
        grid[row][column] = 0;
        int area = 1;
        area += sink(grid, row + 1, column);
        area += sink(grid, row - 1, column);
        area += sink(grid, row, column + 1);
        area += sink(grid, row, column - 1);
        return area;
    }
};
