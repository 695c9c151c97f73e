// Bug:     it looks for the first number below nums[0], and there may be none.
// Verdict: WA, on a sorted array.

#include <vector>

using namespace std;

class Solution {
public:
    int findMin(vector<int>& nums) {
        int low = 0;
        int high = ssize(nums) - 1;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] < nums[0]) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return nums[low];
    }
};
