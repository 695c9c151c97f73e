// Find the Duplicate Number with a flag for each value.
//
// Idea:   the duplicate is the first number whose flag is already set.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, a flag takes the place of the inner loop.

#include <vector>

using namespace std;

class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        vector<bool> seen(nums.size());
        for (int number : nums) {
            if (seen[number]) return number;
            seen[number] = true;
        }
        return -1;  // not reached
    }
};
