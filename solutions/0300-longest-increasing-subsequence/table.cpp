// Longest Increasing Subsequence from left to right.
//
// Idea:   longest[i] is the length of the best that ends at index i, and needs
//         only earlier entries.
// Cost:   O(n^2) time. O(n) memory.
// Change: from memo.cpp, a loop takes the place of the recursion.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> longest(nums.size(), 1);
        int best = 0;
        for (int last = 0; last < ssize(nums); ++last) {
            for (int before = last - 1; before >= 0; --before) {
                if (nums[before] >= nums[last]) continue;
                longest[last] = max(longest[last], longest[before] + 1);
            }
            best = max(best, longest[last]);
        }
        return best;
    }
};
