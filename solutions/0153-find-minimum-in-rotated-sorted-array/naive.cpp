// Find Minimum in Rotated Sorted Array by a scan.
//
// Idea:   keep the smallest number seen.
// Cost:   O(n) time. O(1) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int findMin(vector<int>& nums) {
        int smallest = nums[0];
        for (int number : nums) smallest = min(smallest, number);
        return smallest;
    }
};
