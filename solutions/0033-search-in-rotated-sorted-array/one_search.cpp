// Search in Rotated Sorted Array by one binary search.
//
// Idea:   one half of the range is always sorted, and its ends tell whether the
//         target could be in it.
// Cost:   O(log n) time. O(1) memory.
// Change: from two_searches.cpp, each step allows for the drop, so it need not
//         be found first.

#include <vector>

using namespace std;

class Solution {
public:
    int search(vector<int>& nums, int target) {
        int low = 0;
        int high = ssize(nums) - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] == target) return middle;
            bool goesLeft;
            if (nums[low] <= nums[middle]) {  // the left half is sorted
                goesLeft = nums[low] <= target && target < nums[middle];
            } else {
                goesLeft = target < nums[middle] || nums[high] < target;
            }
            if (goesLeft) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return -1;
    }
};
