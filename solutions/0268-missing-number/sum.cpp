// Missing Number from the sum.
//
// Idea:   the array's sum falls short of 0 + 1 + ... + n by the answer.
// Cost:   O(n) time. O(1) memory.
// Change: from boolean_array.cpp, one total takes the place of the flags.

#include <vector>

using namespace std;

class Solution {
public:
    int missingNumber(vector<int>& nums) {
        const int size = ssize(nums);
        int missing = size * (size + 1) / 2;
        for (int number : nums) missing -= number;
        return missing;
    }
};
