// House Robber II by recursion on two rows.
//
// Idea:   the first or the last house is left, so solve the row without each.
//         In a row, take or skip the last house.
// Cost:   O(1.62^n) time, which is too slow. O(n) memory.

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
        if (stop <= start) return 0;
        int skip = robRow(nums, start, stop - 1);
        int take = robRow(nums, start, stop - 2) + nums[stop - 1];
        return max(skip, take);
    }
};
