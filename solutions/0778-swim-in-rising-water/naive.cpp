// Swim in Rising Water by trying each time.
//
// Idea:   at a fixed time, a flood from the start tells whether the goal can be
//         reached.
// Cost:   O(N^2) time for N cells. O(N) memory.

#include <vector>

using namespace std;

class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int time = 0;
        while (!isOpen(grid, time)) ++time;
        return time;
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
