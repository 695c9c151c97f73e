// Maximum Subarray by the best sum that ends at each index.
//
// Idea:   it is the number there, plus the previous best if that is positive.
// Cost:   O(n) time. O(n) memory.
// Change: from divide_and_conquer.cpp, the best way to end at an index is
//         looked up, and not found by a scan.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        vector<int> endingAt(nums.size());
        endingAt[0] = nums[0];
        int best = nums[0];
        for (int end = 1; end < ssize(nums); ++end) {
            endingAt[end] = max(endingAt[end - 1], 0) + nums[end];
            best = max(best, endingAt[end]);
        }
        return best;
    }
};
