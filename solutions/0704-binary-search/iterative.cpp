// Binary Search in a loop.
//
// Idea:   if the target is present, its index is from low to high. Halve that
//         range until it is found or the range is empty.
// Cost:   O(log n) time. O(1) memory.
// Change: from recursive.cpp, the bounds move in place.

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
            if (nums[middle] < target) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }
};
