// Bug:     the starting cell enters the heap with height 0.
// Verdict: WA.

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
        using Entry = tuple<int, int, int>;
        priority_queue<Entry, vector<Entry>, greater<>> rim;
        auto offer = [&](int row, int column) {
            if (row < 0 || row == side || column < 0 || column == side) return;
            if (seen[row][column]) return;
            seen[row][column] = true;
            rim.emplace(grid[row][column], row, column);
        };
        seen[0][0] = true;
        rim.emplace(0, 0, 0);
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
