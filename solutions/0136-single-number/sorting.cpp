// Single Number by sorting.
//
// Idea:   in sorted order, the pairs line up until the single number.
// Cost:   O(n log n) time. O(log n) memory, for the sort.
// Change: from naive.cpp, a partner can only be the next number.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int singleNumber(vector<int>& nums) {
        ranges::sort(nums);
        int index = 0;
        while (index + 1 < ssize(nums) && nums[index] == nums[index + 1])
            index += 2;
        return nums[index];
    }
};
