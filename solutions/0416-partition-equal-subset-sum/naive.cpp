// Partition Equal Subset Sum by taking or skipping each number.
//
// Idea:   if some numbers make half the total, the rest make the other half.
// Cost:   O(2^n) time, which is too slow. O(n) memory.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 != 0) return false;
        int half = total / 2;
        return makes(nums, 0, half);
    }

private:
    // Whether some of the numbers from `index` on add up to `sum`.
    bool makes(const vector<int>& nums, int index, int sum) {
        if (sum == 0) return true;
        if (sum < 0 || index == ssize(nums)) return false;
        return makes(nums, index + 1, sum - nums[index]) ||
               makes(nums, index + 1, sum);
    }
};
