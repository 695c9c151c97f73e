// Single Number by cancelling pairs.
//
// Idea:   x ^ x is 0 and the order is free, so only the single number is left.
// Cost:   O(n) time. O(1) memory.
// Change: from hash_set.cpp, it toggles bits, and not members of a set.

#include <vector>

using namespace std;

class Solution {
public:
    int singleNumber(vector<int>& nums) {
        int unmatched = 0;
        for (int number : nums) unmatched ^= number;
        return unmatched;
    }
};
