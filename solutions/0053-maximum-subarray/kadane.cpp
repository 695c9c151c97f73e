// Maximum Subarray by Kadane's algorithm.
//
// Idea:   a beginning with a negative sum harms all that follows, so drop it.
// Cost:   O(n) time. O(1) memory.
// Change: from table.cpp, only the latest entry is kept.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int endingHere = nums[0];
        int best = nums[0];
        for (int end = 1; end < ssize(nums); ++end) {
            endingHere = max(endingHere, 0) + nums[end];
            best = max(best, endingHere);
        }
        return best;
    }
};
