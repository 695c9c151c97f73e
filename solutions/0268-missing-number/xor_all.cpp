// Missing Number by cancelling pairs.
//
// Idea:   among n, the indices and the values, only the answer appears once.
// Cost:   O(n) time. O(1) memory.
// Change: from sum.cpp, XOR both adds and takes away, and cannot overflow.

#include <vector>

using namespace std;

class Solution {
public:
    int missingNumber(vector<int>& nums) {
        const int size = ssize(nums);
        int missing = size;
        for (int index = 0; index < size; ++index)
            missing ^= index ^ nums[index];
        return missing;
    }
};
