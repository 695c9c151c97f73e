// Bug:     the two outer balloons are used as the walls and burst at the end,
//          but it can pay to burst them early.
// Verdict: WA.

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
        if (nums.size() == 1) return nums[0];
        return best[1][n - 2] + nums.front() * nums.back() +
               max(nums.front(), nums.back());
    }
};
