// Bug:     0 marks a result that is not yet known, but it is also the result
//          for empty houses.
// Verdict: TLE, when all are empty.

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
    int best[2][101] = {};

    int robRow(const vector<int>& nums, int start, int stop) {
        if (stop <= start) return 0;
        if (best[start][stop] != 0) return best[start][stop];
        int skip = robRow(nums, start, stop - 1);
        int take = robRow(nums, start, stop - 2) + nums[stop - 1];
        return best[start][stop] = max(skip, take);
    }
};
