// Bug:     the sums are updated upwards, so a number is added to sums that
//          already hold it.
// Verdict: WA.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 != 0) return false;
        int half = total / 2;
        vector<char> canMake(half + 1);
        canMake[0] = true;
        for (int number : nums) {
            for (int sum = number; sum <= half; ++sum) {
                if (canMake[sum - number]) canMake[sum] = true;
            }
        }
        return canMake[half];
    }
};
