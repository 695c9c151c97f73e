// Bug:     only a target above the total is refused. One far below zero gives
//          the table a negative size.
// Verdict: RE.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (target > total) return 0;
        if ((total + target) % 2 != 0) return 0;
        int plus = (total + target) / 2;
        vector<int> ways(plus + 1);
        ways[0] = 1;
        for (int number : nums) {
            for (int sum = plus; sum >= number; --sum) {
                ways[sum] += ways[sum - number];
            }
        }
        return ways[plus];
    }
};
