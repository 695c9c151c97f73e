// Bug:     the table is sized for 300 balloons, but the row has two walls as
//          well.
// Verdict: RE, on the longest rows.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxCoins(vector<int>& nums) {
        vector<int> row(nums.size() + 2, 1);
        ranges::copy(nums, row.begin() + 1);
        int n = ssize(row);
        vector<vector<int>> best(301, vector<int>(301));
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
