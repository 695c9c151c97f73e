// House Robber II with a table for each row.
//
// Idea:   best[k] is the most that the row's houses before index k can give.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, each beginning of a row is solved once, in order.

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
        vector<int> best(stop + 1);
        best[start + 1] = nums[start];
        for (int end = start + 2; end <= stop; ++end) {
            int skip = best[end - 1];
            int take = best[end - 2] + nums[end - 1];
            best[end] = max(skip, take);
        }
        return best[stop];
    }
};
