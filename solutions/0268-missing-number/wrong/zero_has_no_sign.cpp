// Bug:     an index is marked by negating its value, so one that holds 0 always
//          looks marked.
// Verdict: WA.

#include <cstdlib>
#include <vector>

using namespace std;

class Solution {
public:
    int missingNumber(vector<int>& nums) {
        for (int number : nums) {
            if (abs(number) < ssize(nums)) nums[abs(number)] *= -1;
        }
        for (int index = 0; index < ssize(nums); ++index) {
            if (nums[index] > 0) return index;
        }
        return ssize(nums);
    }
};
