// Bug:     the clock advances for each orange that spreads the rot, and not for
//          each layer.
// Verdict: WA.

#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int fresh = 0, minutes = 0;
        vector<pair<int, int>> layer;
        for (int row = 0; row < ssize(grid); ++row) {
            for (int column = 0; column < ssize(grid[0]); ++column) {
                if (grid[row][column] == kFresh) ++fresh;
                if (grid[row][column] == kRotten)
                    layer.emplace_back(row, column);
            }
        }
        while (fresh > 0) {
            vector<pair<int, int>> next;
            for (auto [row, column] : layer) {
                int freshBefore = fresh;
                for (auto [down, right] : kSteps) {
                    if (!rot(grid, row + down, column + right)) continue;
                    --fresh;
                    next.emplace_back(row + down, column + right);
                }
                if (fresh < freshBefore) ++minutes;
            }
            if (next.empty()) return -1;
            layer = std::move(next);
        }
        return minutes;
    }

private:
    static constexpr int kFresh = 1, kRotten = 2;
    static constexpr int kSteps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    bool rot(vector<vector<int>>& grid, int row, int column) {
        if (row < 0 || row == ssize(grid)) return false;
        if (column < 0 || column == ssize(grid[0])) return false;
        if (grid[row][column] != kFresh) return false;
        grid[row][column] = kRotten;
        return true;
    }
};
