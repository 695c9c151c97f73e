// Bug:     the middle is ruled out even when it may be the minimum.
// Verdict: WA.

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
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return nums[low];
    }
};
