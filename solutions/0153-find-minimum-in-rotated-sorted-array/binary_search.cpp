// Find Minimum in Rotated Sorted Array by binary search.
//
// Idea:   the numbers before the minimum are larger than the last number, and
//         no others are.
// Cost:   O(log n) time. O(1) memory.
// Change: from naive.cpp, one comparison rules out half of the range.

#include <vector>

using namespace std;

class Solution {
public:
    int findMin(vector<int>& nums) {
        int low = 0;
        int high = ssize(nums) - 1;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] <= nums.back()) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return nums[low];
    }
};
