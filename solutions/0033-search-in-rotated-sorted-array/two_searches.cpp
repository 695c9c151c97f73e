// Search in Rotated Sorted Array by finding the rotation first.
//
// Idea:   the minimum splits the array into two sorted runs, and the last
//         number tells which one could hold the target.
// Cost:   O(log n) time. O(1) memory.
// Change: from naive.cpp, two binary searches take the place of the scan.

#include <vector>

using namespace std;

class Solution {
public:
    int search(vector<int>& nums, int target) {
        int start = indexOfMinimum(nums);
        bool isInSecondRun = target <= nums.back();
        int low = isInSecondRun ? start : 0;
        int high = isInSecondRun ? ssize(nums) - 1 : start - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] == target) return middle;
            if (target < nums[middle]) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return -1;
    }

private:
    int indexOfMinimum(const vector<int>& nums) {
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
        return low;
    }
};
