// Rotting Oranges by scanning the crate every minute.
//
// Idea:   whatever was rotten when the minute began rots its neighbours.
// Cost:   O(n^2) time for n cells. O(n) memory, for the copy.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int fresh = 0, minutes = 0;
        for (const auto& line : grid) {
            fresh += static_cast<int>(count(line.begin(), line.end(), kFresh));
        }
        for (; fresh > 0; ++minutes) {
            const vector<vector<int>> before = grid;
            for (int row = 0; row < ssize(grid); ++row) {
                for (int column = 0; column < ssize(grid[0]); ++column) {
                    if (before[row][column] != kRotten) continue;
                    for (auto [down, right] : kSteps) {
                        if (rot(grid, row + down, column + right)) --fresh;
                    }
                }
            }
            if (grid == before) return -1;
        }
        return minutes;
    }

private:
    static constexpr int kFresh = 1, kRotten = 2;
    static constexpr int kSteps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    // False if there is no fresh orange there.
    bool rot(vector<vector<int>>& grid, int row, int column) {
        if (row < 0 || row == ssize(grid)) return false;
        if (column < 0 || column == ssize(grid[0])) return false;
        if (grid[row][column] != kFresh) return false;
        grid[row][column] = kRotten;
        return true;
    }
};
