// Bug:     it looks for the drop just before the middle, even at index 0.
// Verdict: RE.

#include <vector>

using namespace std;

class Solution {
public:
    int findMin(vector<int>& nums) {
        int low = 0;
        int high = ssize(nums) - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle - 1] > nums[middle]) return nums[middle];
            if (nums[middle] <= nums.back()) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return nums[0];
    }
};
