// Bug:     it always takes the longest jump, and may pass over a better index.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        for (int index = 0; index < ssize(nums) - 1; index += nums[index]) {
            if (nums[index] == 0) return false;
        }
        return true;
    }
};
