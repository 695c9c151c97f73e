// Bug:     each length is stored, but no call looks for it before it recurses.
// Verdict: TLE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        longest.assign(nums.size(), kUnknown);
        int best = 0;
        for (int last = ssize(nums) - 1; last >= 0; --last) {
            best = max(best, longestTo(nums, last));
        }
        return best;
    }

private:
    static constexpr int kUnknown = -1;
    vector<int> longest;

    int longestTo(const vector<int>& nums, int last) {
        int length = 1;
        for (int before = last - 1; before >= 0; --before) {
            if (nums[before] >= nums[last]) continue;
            length = max(length, longestTo(nums, before) + 1);
        }
        return longest[last] = length;
    }
};
