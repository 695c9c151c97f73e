// Bug:     the arrays are merged through a set, which keeps each value once.
// Verdict: WA.

#include <set>
#include <vector>

using namespace std;

class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        set<int> all(nums1.begin(), nums1.end());
        all.insert(nums2.begin(), nums2.end());
        vector<int> row(all.begin(), all.end());
        int total = ssize(row);
        return (row[(total - 1) / 2] + row[total / 2]) / 2.0;
    }
};
