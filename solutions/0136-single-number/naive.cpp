// Single Number by counting copies.
//
// Idea:   move on until a number occurs only once in the whole array.
// Cost:   O(n^2) time. O(1) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int singleNumber(vector<int>& nums) {
        int index = 0;
        while (ranges::count(nums, nums[index]) == 2) ++index;
        return nums[index];
    }
};
