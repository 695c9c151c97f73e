// House Robber from the shortest row up.
//
// Idea:   best[k] is the most that the first k houses can give, and needs only
//         smaller entries.
// Cost:   O(n) time. O(n) memory.
// Change: from memo.cpp, a loop takes the place of the recursion.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        vector<int> best(nums.size() + 1);
        best[1] = nums[0];
        for (int houses = 2; houses <= ssize(nums); ++houses) {
            int skip = best[houses - 1];
            int take = best[houses - 2] + nums[houses - 1];
            best[houses] = max(skip, take);
        }
        return best.back();
    }
};
