// Burst Balloons from short stretches to long.
//
// Idea:   best[left][right] is the best score strictly between those walls, and
//         needs only walls that are closer together.
// Cost:   O(n^3) time. O(n^2) memory.
// Change: from memo.cpp, loops take the place of the recursion.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxCoins(vector<int>& nums) {
        vector<int> row(nums.size() + 2, 1);
        ranges::copy(nums, row.begin() + 1);
        int n = ssize(row);
        vector<vector<int>> best(n, vector<int>(n));
        for (int distance = 2; distance < n; ++distance) {
            for (int left = 0; left + distance < n; ++left) {
                int right = left + distance;
                int walls = row[left] * row[right];
                int most = 0;
                for (int last = left + 1; last < right; ++last) {
                    int sides = best[left][last] + best[last][right];
                    most = max(most, sides + walls * row[last]);
                }
                best[left][right] = most;
            }
        }
        return best[0][n - 1];
    }
};
