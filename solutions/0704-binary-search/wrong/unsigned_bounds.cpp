// Bug:     the bounds are unsigned, so 0 - 1 becomes a huge index.
// Verdict: RE, if the target is below all.

#include <vector>

using namespace std;

class Solution {
public:
    int search(vector<int>& nums, int target) {
        size_t low = 0;
        size_t high = nums.size() - 1;
        while (low <= high) {
            size_t middle = low + (high - low) / 2;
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
