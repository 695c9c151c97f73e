// Number of 1 Bits by clearing them one at a time.
//
// Idea:   n & (n - 1) is n without its lowest 1.
// Cost:   a round for each 1, so O(log n) time at worst. O(1) memory.
// Change: from naive.cpp, zeros cost nothing.

class Solution {
public:
    int hammingWeight(int n) {
        int ones = 0;
        while (n != 0) {
            ++ones;
            n &= n - 1;
        }
        return ones;
    }
};
