// Median of Two Sorted Arrays by half a merge.
//
// Idea:   take the smaller front number until the middle is reached.
// Cost:   O(m + n) time. O(1) memory.
// Change: from naive.cpp, only the last two numbers of the row are kept.

#include <climits>
#include <vector>

using namespace std;

class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        int total = ssize(nums1) + ssize(nums2);
        int cut1 = 0;
        int cut2 = 0;
        int lower = 0;
        int upper = 0;
        while (cut1 + cut2 <= total / 2) {
            lower = upper;
            if (after(nums1, cut1) <= after(nums2, cut2)) {
                upper = nums1[cut1++];
            } else {
                upper = nums2[cut2++];
            }
        }
        return total % 2 == 1 ? upper : (lower + upper) / 2.0;
    }

private:
    int after(const vector<int>& nums, int cut) {
        return cut < ssize(nums) ? nums[cut] : INT_MAX;
    }
};
