// House Robber by taking or skipping the last house.
//
// Idea:   skipping a house leaves all before it open. Taking it closes its
//         neighbour.
// Cost:   O(1.62^n) time, which is too slow. O(n) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) { return bestOf(nums, ssize(nums)); }

private:
    // The most that the first `houses` houses can give.
    int bestOf(const vector<int>& nums, int houses) {
        if (houses <= 0) return 0;
        int skip = bestOf(nums, houses - 1);
        int take = bestOf(nums, houses - 2) + nums[houses - 1];
        return max(skip, take);
    }
};
