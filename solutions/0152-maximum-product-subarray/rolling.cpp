// Maximum Product Subarray with two variables.
//
// Idea:   the highest and lowest products are needed only by the next number.
// Cost:   O(n) time. O(1) memory.
// Change: from table.cpp, only the latest entries are kept.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = nums[0];
        int highest = nums[0];
        int lowest = nums[0];
        for (int last = 1; last < ssize(nums); ++last) {
            int fromHighest = highest * nums[last];
            int fromLowest = lowest * nums[last];
            highest = max({nums[last], fromHighest, fromLowest});
            lowest = min({nums[last], fromHighest, fromLowest});
            best = max(best, highest);
        }
        return best;
    }
};
