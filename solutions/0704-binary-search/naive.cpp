// Binary Search, without the binary search.
//
// Idea:   compare each number with the target.
// Cost:   O(n) time. O(1) memory.

#include <vector>

using namespace std;

class Solution {
public:
    int search(vector<int>& nums, int target) {
        for (int index = 0; index < ssize(nums); ++index) {
            if (nums[index] == target) return index;
        }
        return -1;
    }
};
