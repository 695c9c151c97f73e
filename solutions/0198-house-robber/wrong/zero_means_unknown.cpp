// Bug:     0 marks a result that is not yet known, but it is also the result
//          for empty houses.
// Verdict: TLE, when all are empty.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        best.assign(nums.size() + 1, kUnknown);
        return bestOf(nums, ssize(nums));
    }

private:
    static constexpr int kUnknown = 0;
    vector<int> best;

    int bestOf(const vector<int>& nums, int houses) {
        if (houses <= 0) return 0;
        if (best[houses] != kUnknown) return best[houses];
        int skip = bestOf(nums, houses - 1);
        int take = bestOf(nums, houses - 2) + nums[houses - 1];
        return best[houses] = max(skip, take);
    }
};
