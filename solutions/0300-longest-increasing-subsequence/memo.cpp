// Longest Increasing Subsequence by recursion that remembers.
//
// Idea:   the longest that ends at an index does not depend on what follows.
// Cost:   O(n^2) time. O(n) memory.
// Change: from naive.cpp, a length is stored when it is first found.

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
        if (longest[last] != kUnknown) return longest[last];
        int length = 1;
        for (int before = last - 1; before >= 0; --before) {
            if (nums[before] >= nums[last]) continue;
            length = max(length, longestTo(nums, before) + 1);
        }
        return longest[last] = length;
    }
};
