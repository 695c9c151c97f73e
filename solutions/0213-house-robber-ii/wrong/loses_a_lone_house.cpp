// Bug:     a single house is both first and last, so both rows leave it out.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        int n = ssize(nums);
        return max(robRow(nums, 0, n - 1), robRow(nums, 1, n));
    }

private:
    int robRow(const vector<int>& nums, int start, int stop) {
        int twoBack = 0;
        int oneBack = 0;
        for (int house = start; house < stop; ++house) {
            int skip = oneBack;
            int take = twoBack + nums[house];
            twoBack = oneBack;
            oneBack = max(skip, take);
        }
        return oneBack;
    }
};
