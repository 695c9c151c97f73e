// Bug:     it compares neighbours, but never sorts.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        for (int index = 1; index < ssize(nums); ++index) {
            if (nums[index - 1] == nums[index]) return true;
        }
        return false;
    }
};
