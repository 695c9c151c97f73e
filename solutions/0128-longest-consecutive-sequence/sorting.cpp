// Longest Consecutive Sequence by sorting.
//
// Idea:   in sorted order, a number repeats the last, continues its run, or
//         starts a new one.
// Cost:   O(n log n) time. O(log n) memory for the sort.
// Change: from naive.cpp, sorting lets one pass measure every run.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        int longest = 0;
        int length = 0;
        for (int index = 0; index < ssize(nums); ++index) {
            if (index > 0 && nums[index] == nums[index - 1]) continue;
            bool continues = index > 0 && nums[index] == nums[index - 1] + 1;
            length = continues ? length + 1 : 1;
            longest = max(longest, length);
        }
        return longest;
    }
};
