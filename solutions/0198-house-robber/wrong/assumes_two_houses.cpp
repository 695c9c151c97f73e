// Bug:     the table is started from two houses, and there may be only one.
// Verdict: RE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        vector<int> best(nums.size() + 1);
        best[1] = nums[0];
        best[2] = max(nums[0], nums[1]);
        for (int houses = 3; houses <= ssize(nums); ++houses) {
            int skip = best[houses - 1];
            int take = best[houses - 2] + nums[houses - 1];
            best[houses] = max(skip, take);
        }
        return best.back();
    }
};
