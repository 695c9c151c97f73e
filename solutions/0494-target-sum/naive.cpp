// Target Sum by trying both signs for each number.
//
// Idea:   follow every choice of signs to the end, and count those that arrive
//         at the target.
// Cost:   O(2^n) time. O(n) memory.

#include <vector>

using namespace std;

class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        return waysFrom(nums, 0, target);
    }

private:
    // The signs for the numbers from `index` on that make `sum`.
    int waysFrom(const vector<int>& nums, int index, int sum) {
        if (index == ssize(nums)) return sum == 0 ? 1 : 0;
        return waysFrom(nums, index + 1, sum - nums[index]) +
               waysFrom(nums, index + 1, sum + nums[index]);
    }
};
