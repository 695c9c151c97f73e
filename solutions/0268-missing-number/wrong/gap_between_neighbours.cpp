// Bug:     it looks for a gap after sorting, and a missing 0 leaves none.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int missingNumber(vector<int>& nums) {
        ranges::sort(nums);
        for (int index = 1; index < ssize(nums); ++index) {
            if (nums[index] != nums[index - 1] + 1) return nums[index] - 1;
        }
        return ssize(nums);
    }
};
