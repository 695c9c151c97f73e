// House Robber II with two variables.
//
// Idea:   a result is needed only by the next two houses of its row.
// Cost:   O(n) time. O(1) memory.
// Change: from table.cpp, only the last two entries are kept.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        int n = ssize(nums);
        if (n == 1) return nums[0];
        return max(robRow(nums, 0, n - 1), robRow(nums, 1, n));
    }

private:
    // The most from the houses from `start` up to, but not including, `stop`.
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
