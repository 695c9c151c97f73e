// Burst Balloons by choosing the last burst of each stretch.
//
// Idea:   the last balloon keeps its two sides apart, and then has the
//         stretch's walls as its neighbours.
// Cost:   O(3^n) time, which is too slow. O(n) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxCoins(vector<int>& nums) {
        vector<int> row(nums.size() + 2, 1);
        ranges::copy(nums, row.begin() + 1);
        int n = ssize(row);
        return bestBetween(row, 0, n - 1);
    }

private:
    // The best score for the balloons strictly between two that stay.
    int bestBetween(const vector<int>& row, int left, int right) {
        int most = 0;
        for (int last = left + 1; last < right; ++last) {
            int sides =
                bestBetween(row, left, last) + bestBetween(row, last, right);
            most = max(most, sides + row[left] * row[last] * row[right]);
        }
        return most;
    }
};
