// Bug:     a target equal to the first number of the sorted half is sought in
//          the other half.
// Verdict: WA.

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
            if (nums[low] <= nums[middle]) {
                goesLeft = nums[low] < target && target < nums[middle];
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
