// Bug:     the loop ends one pair early, so a repeat of the largest is missed.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        for (int index = 1; index < ssize(nums) - 1; ++index) {
            if (nums[index - 1] == nums[index]) return true;
        }
        return false;
    }
};
