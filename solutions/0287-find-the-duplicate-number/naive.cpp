// Find the Duplicate Number by comparing every pair.
//
// Idea:   look for each number among those before it.
// Cost:   O(n^2) time. O(1) memory.

#include <vector>

using namespace std;

class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        for (int index = 1; index < ssize(nums); ++index) {
            for (int earlier = 0; earlier < index; ++earlier) {
                if (nums[earlier] == nums[index]) return nums[index];
            }
        }
        return -1;  // not reached
    }
};
