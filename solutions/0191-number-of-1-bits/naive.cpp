// Number of 1 Bits by looking at each bit.
//
// Idea:   n & 1 is the lowest bit, and a shift brings the next one there.
// Cost:   O(log n) time. O(1) memory.

class Solution {
public:
    int hammingWeight(int n) {
        int ones = 0;
        while (n != 0) {
            ones += n & 1;
            n >>= 1;
        }
        return ones;
    }
};
