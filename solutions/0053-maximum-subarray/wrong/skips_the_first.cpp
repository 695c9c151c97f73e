// Bug:     the loop starts at index 1, and the first number alone is never a
//          candidate.
// Verdict: WA.

#include <algorithm>
#include <climits>
#include <vector>

using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        if (nums.size() == 1) return nums[0];
        int endingHere = nums[0];
        int best = INT_MIN;
        for (int end = 1; end < ssize(nums); ++end) {
            endingHere = max(endingHere, 0) + nums[end];
            best = max(best, endingHere);
        }
        return best;
    }
};
