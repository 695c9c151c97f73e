// Maximum Subarray by trying every subarray.
//
// Idea:   from each start, move the end to the right with a running sum.
// Cost:   O(n^2) time. O(1) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = nums[0];
        for (int start = 0; start < ssize(nums); ++start) {
            int sum = 0;
            for (int end = start; end < ssize(nums); ++end) {
                sum += nums[end];
                best = max(best, sum);
            }
        }
        return best;
    }
};
