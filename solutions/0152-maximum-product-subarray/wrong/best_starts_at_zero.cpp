// Bug:     the answer starts at 0, which no stretch of a lone negative number
//          reaches.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = max(0, nums[0]);
        int highest = nums[0];
        int lowest = nums[0];
        for (int last = 1; last < ssize(nums); ++last) {
            int fromHighest = highest * nums[last];
            int fromLowest = lowest * nums[last];
            highest = max({nums[last], fromHighest, fromLowest});
            lowest = min({nums[last], fromHighest, fromLowest});
            best = max(best, highest);
        }
        return best;
    }
};
