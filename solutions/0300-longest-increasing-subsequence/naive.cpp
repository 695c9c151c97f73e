// Longest Increasing Subsequence by recursion on the number before.
//
// Idea:   the longest that ends at a number extends the longest that ends at
//         some smaller, earlier one.
// Cost:   O(2^n) time, which is too slow. O(n) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        int best = 0;
        for (int last = ssize(nums) - 1; last >= 0; --last) {
            best = max(best, longestTo(nums, last));
        }
        return best;
    }

private:
    int longestTo(const vector<int>& nums, int last) {
        int length = 1;
        for (int before = last - 1; before >= 0; --before) {
            if (nums[before] >= nums[last]) continue;
            length = max(length, longestTo(nums, before) + 1);
        }
        return length;
    }
};
