// Bug:     it counts the first jump before checking that one is needed.
// Verdict: WA, on a single number.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        int jumps = 1;
        int rangeEnd = nums[0];
        int reach = 0;
        for (int index = 0; index < ssize(nums) - 1; ++index) {
            reach = max(reach, index + nums[index]);
            if (index == rangeEnd) {
                ++jumps;
                rangeEnd = reach;
            }
        }
        return jumps;
    }
};
