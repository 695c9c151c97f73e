// Bug:     after sorting it looks only at whole pairs, and never at the last
//          number.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int singleNumber(vector<int>& nums) {
        ranges::sort(nums);
        for (int index = 0; index + 1 < ssize(nums); index += 2) {
            if (nums[index] != nums[index + 1]) return nums[index];
        }
        return nums[0];
    }
};
