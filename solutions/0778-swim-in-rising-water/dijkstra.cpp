// Swim in Rising Water by always entering the lowest cell in reach.
//
// Idea:   every way out crosses the rim of the reached area, so the water must
//         rise at least to the rim's lowest cell.
// Cost:   O(N log N) time for N cells. O(N) memory.
// Change: from binary_search.cpp, one flood goes on as the water rises, and
//         never starts again.

#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>
#include <vector>

using namespace std;

class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int side = ssize(grid);
        vector<vector<bool>> seen(side, vector<bool>(side));
        using Entry = tuple<int, int, int>;  // height, row, column
        priority_queue<Entry, vector<Entry>, greater<>> rim;
        auto offer = [&](int row, int column) {
            if (row < 0 || row == side || column < 0 || column == side) return;
            if (seen[row][column]) return;
            seen[row][column] = true;
            rim.emplace(grid[row][column], row, column);
        };
        offer(0, 0);
        int time = 0;
        while (true) {
            auto [height, row, column] = rim.top();
            rim.pop();
            time = max(time, height);
            if (row == side - 1 && column == side - 1) return time;
            offer(row + 1, column);
            offer(row - 1, column);
            offer(row, column + 1);
            offer(row, column - 1);
        }
    }
};
