// Bug:     the first array is searched even if it is the longer, so the other
//          cut leaves its array.
// Verdict: RE.

#include <algorithm>
#include <climits>
#include <vector>

using namespace std;

class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        int total = ssize(nums1) + ssize(nums2);
        int half = total / 2;
        int low = 0;
        int high = ssize(nums1);
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (after(nums1, middle) >= before(nums2, half - middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        int cut1 = low;
        int cut2 = half - low;
        int lower = max(before(nums1, cut1), before(nums2, cut2));
        int upper = min(after(nums1, cut1), after(nums2, cut2));
        return total % 2 == 1 ? upper : (lower + upper) / 2.0;
    }

private:
    int before(const vector<int>& nums, int cut) {
        return cut > 0 ? nums[cut - 1] : INT_MIN;
    }

    int after(const vector<int>& nums, int cut) {
        return cut < ssize(nums) ? nums[cut] : INT_MAX;
    }
};
