// Bug:     the longest subsequence need not end at the last number.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> longest(nums.size(), 1);
        for (int last = 0; last < ssize(nums); ++last) {
            for (int before = last - 1; before >= 0; --before) {
                if (nums[before] >= nums[last]) continue;
                longest[last] = max(longest[last], longest[before] + 1);
            }
        }
        return longest.back();
    }
};
