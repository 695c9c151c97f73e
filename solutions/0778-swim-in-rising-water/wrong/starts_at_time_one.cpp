// Bug:     the search starts from time 1, which is too late for a pool of one
//          cell.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int low = 1, high = static_cast<int>(grid.size() * grid.size()) - 1;
        while (low < high) {
            int time = low + (high - low) / 2;
            if (isOpen(grid, time)) {
                high = time;
            } else {
                low = time + 1;
            }
        }
        return low;
    }

private:
    bool isOpen(const vector<vector<int>>& grid, int time) {
        vector<vector<bool>> seen(grid.size(), vector<bool>(grid.size()));
        flood(grid, 0, 0, time, seen);
        return seen.back().back();
    }

    void flood(const vector<vector<int>>& grid, int row, int column, int time,
               vector<vector<bool>>& seen) {
        if (row < 0 || row == ssize(grid)) return;
        if (column < 0 || column == ssize(grid)) return;
        if (seen[row][column] || grid[row][column] > time) return;
        seen[row][column] = true;
        flood(grid, row + 1, column, time, seen);
        flood(grid, row - 1, column, time, seen);
        flood(grid, row, column + 1, time, seen);
        flood(grid, row, column - 1, time, seen);
    }
};
