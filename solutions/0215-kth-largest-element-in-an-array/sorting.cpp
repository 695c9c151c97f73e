// Kth Largest Element in an Array by sorting.
//
// Idea:   sort from the largest, and read place k.
// Cost:   O(n log n) time. O(log n) memory for the sort.

#include <algorithm>
#include <functional>
#include <vector>

using namespace std;

class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        sort(nums.begin(), nums.end(), greater<>());
        return nums[k - 1];
    }
};
