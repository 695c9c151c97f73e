// Maximum Product Subarray by trying every stretch.
//
// Idea:   a stretch's product is that of the one before it, times one number.
// Cost:   O(n^2) time. O(1) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = nums[0];
        for (int first = 0; first < ssize(nums); ++first) {
            int product = 1;
            for (int last = first; last < ssize(nums); ++last) {
                product *= nums[last];
                best = max(best, product);
            }
        }
        return best;
    }
};
