// Bug:     the count for the sum 0 is never updated, though each zero doubles
//          it.
// Verdict: WA.

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (abs(target) > total) return 0;
        if ((total + target) % 2 != 0) return 0;
        int plus = (total + target) / 2;
        vector<int> ways(plus + 1);
        ways[0] = 1;
        for (int number : nums) {
            for (int sum = plus; sum >= max(number, 1); --sum) {
                ways[sum] += ways[sum - number];
            }
        }
        return ways[plus];
    }
};
