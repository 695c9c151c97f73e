// Bug:     it spreads to all eight cells around, which joins islands at a
//          corner.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int biggest = 0;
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
        for (int down : {-1, 0, 1}) {
            for (int right : {-1, 0, 1}) {
                area += sink(grid, row + down, column + right);
            }
        }
        return area;
    }
};
