// Median of Two Sorted Arrays by merging them.
//
// Idea:   build the sorted row. With an odd length, its two middles are the
//         same number.
// Cost:   O(m + n) time. O(m + n) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        int total = ssize(nums1) + ssize(nums2);
        vector<int> row(total);
        merge(nums1.begin(), nums1.end(), nums2.begin(), nums2.end(),
              row.begin());
        return (row[(total - 1) / 2] + row[total / 2]) / 2.0;
    }
};
