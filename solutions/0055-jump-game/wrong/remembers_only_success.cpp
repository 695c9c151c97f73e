// Bug:     false in the memo also means "not tried", so every failure is worked
//          out again.
// Verdict: TLE.

#include <vector>

using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        vector<bool> memo(nums.size());
        return reachesEnd(nums, 0, memo);
    }

private:
    bool reachesEnd(const vector<int>& nums, int index, vector<bool>& memo) {
        if (index >= ssize(nums) - 1 || memo[index]) return true;
        for (int jump = nums[index]; jump > 0 && !memo[index]; --jump) {
            memo[index] = reachesEnd(nums, index + jump, memo);
        }
        return memo[index];
    }
};
