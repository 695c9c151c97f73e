// Maximum Product Subarray with the extremes that end at each index.
//
// Idea:   a negative number turns the lowest product into the highest, so both
//         are kept.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, of all the stretches that end at an index, only two
//         are extended.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = nums[0];
        vector<int> highest(nums.size(), nums[0]);
        vector<int> lowest(nums.size(), nums[0]);
        for (int last = 1; last < ssize(nums); ++last) {
            int fromHighest = highest[last - 1] * nums[last];
            int fromLowest = lowest[last - 1] * nums[last];
            highest[last] = max({nums[last], fromHighest, fromLowest});
            lowest[last] = min({nums[last], fromHighest, fromLowest});
            best = max(best, highest[last]);
        }
        return best;
    }
};
