// Bug:     the rot spreads only from the last rotten orange that the scan
//          found.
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
                if (grid[row][column] == kRotten) layer = {{row, column}};
            }
        }
        for (; fresh > 0; ++minutes) {
            vector<pair<int, int>> next;
            for (auto [row, column] : layer) {
                for (auto [down, right] : kSteps) {
                    if (!rot(grid, row + down, column + right)) continue;
                    --fresh;
                    next.emplace_back(row + down, column + right);
                }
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
