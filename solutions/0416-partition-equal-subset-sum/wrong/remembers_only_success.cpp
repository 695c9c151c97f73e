// Bug:     in a memo of bool, false also means "not yet known", so a failure is
//          never remembered.
// Verdict: TLE.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 != 0) return false;
        int half = total / 2;
        canMake.assign(nums.size(), vector<char>(half + 1));
        return makes(nums, 0, half);
    }

private:
    vector<vector<char>> canMake;

    bool makes(const vector<int>& nums, int index, int sum) {
        if (sum == 0) return true;
        if (sum < 0 || index == ssize(nums)) return false;
        if (canMake[index][sum]) return true;
        return canMake[index][sum] =
                   makes(nums, index + 1, sum - nums[index]) ||
                   makes(nums, index + 1, sum);
    }
};
