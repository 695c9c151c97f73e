// Target Sum by counting subsets.
//
// Idea:   the numbers with a plus must make (total + target) / 2. Going
//         downwards through the sums uses each number once.
// Cost:   O(n * t) time for a total of t. O(t) memory.
// Change: from table.cpp, only the plus signs are summed, so counts move one
//         way and one row is enough.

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
            for (int sum = plus; sum >= number; --sum) {
                ways[sum] += ways[sum - number];
            }
        }
        return ways[plus];
    }
};
