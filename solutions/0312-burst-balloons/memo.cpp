// Burst Balloons by recursion that remembers.
//
// Idea:   a stretch's score depends only on its two walls.
// Cost:   O(n^3) time. O(n^2) memory.
// Change: from naive.cpp, a score is stored when it is first found.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxCoins(vector<int>& nums) {
        vector<int> row(nums.size() + 2, 1);
        ranges::copy(nums, row.begin() + 1);
        int n = ssize(row);
        best.assign(n, vector<int>(n, kUnknown));
        return bestBetween(row, 0, n - 1);
    }

private:
    static constexpr int kUnknown = -1;
    vector<vector<int>> best;

    // The best score for the balloons strictly between two that stay.
    int bestBetween(const vector<int>& row, int left, int right) {
        if (best[left][right] != kUnknown) return best[left][right];
        int most = 0;
        for (int last = left + 1; last < right; ++last) {
            int sides =
                bestBetween(row, left, last) + bestBetween(row, last, right);
            most = max(most, sides + row[left] * row[last] * row[right]);
        }
        return best[left][right] = most;
    }
};
