// Bug:     an odd total is halved all the same, and rounds down.
// Verdict: WA.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        int half = total / 2;
        vector<char> canMake(half + 1);
        canMake[0] = true;
        for (int number : nums) {
            for (int sum = half; sum >= number; --sum) {
                if (canMake[sum - number]) canMake[sum] = true;
            }
        }
        return canMake[half];
    }
};
