// Bug:     only the row with the richer end is solved, but that end may have a
//          richer neighbour still.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        int n = ssize(nums);
        if (n == 1) return nums[0];
        if (nums.front() > nums.back()) return robRow(nums, 0, n - 1);
        return robRow(nums, 1, n);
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
