// Bug:     the second row reads results that were found for the first.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        int n = ssize(nums);
        if (n == 1) return nums[0];
        best.assign(n + 1, -1);
        int withoutLast = robRow(nums, 0, n - 1);
        int withoutFirst = robRow(nums, 1, n);
        return max(withoutLast, withoutFirst);
    }

private:
    vector<int> best;

    int robRow(const vector<int>& nums, int start, int stop) {
        if (stop <= start) return 0;
        if (best[stop] != -1) return best[stop];
        int skip = robRow(nums, start, stop - 1);
        int take = robRow(nums, start, stop - 2) + nums[stop - 1];
        return best[stop] = max(skip, take);
    }
};
