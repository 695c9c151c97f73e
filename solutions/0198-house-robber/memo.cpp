// House Robber by recursion that remembers.
//
// Idea:   the best of the first houses does not depend on how we came to ask.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, a result is stored when it is first found.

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
    static constexpr int kUnknown = -1;
    vector<int> best;

    // The most that the first `houses` houses can give.
    int bestOf(const vector<int>& nums, int houses) {
        if (houses <= 0) return 0;
        if (best[houses] != kUnknown) return best[houses];
        int skip = bestOf(nums, houses - 1);
        int take = bestOf(nums, houses - 2) + nums[houses - 1];
        return best[houses] = max(skip, take);
    }
};
