// Bug:     it wipes each pair with zeros and returns the largest number left,
//          but the answer may be negative.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int singleNumber(vector<int>& nums) {
        ranges::sort(nums);
        for (int index = 1; index < ssize(nums); ++index) {
            if (nums[index] == nums[index - 1])
                nums[index] = nums[index - 1] = 0;
        }
        return ranges::max(nums);
    }
};
