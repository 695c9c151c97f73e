// Reverse Bits by swapping ever smaller blocks, in the site's older signature.
//
// Idea:   to reverse a word, swap its halves and reverse each of them.
// Cost:   O(1) time, in five steps. O(1) memory.
// Change: from shifting.cpp, each step moves all the bits at once.

#include <cstdint>

using namespace std;

class Solution {
public:
    uint32_t reverseBits(uint32_t n) {
        n = (n >> 16) | (n << 16);
        n = ((n >> 8) & 0x00FF00FF) | ((n & 0x00FF00FF) << 8);
        n = ((n >> 4) & 0x0F0F0F0F) | ((n & 0x0F0F0F0F) << 4);
        n = ((n >> 2) & 0x33333333) | ((n & 0x33333333) << 2);
        return ((n >> 1) & 0x55555555) | ((n & 0x55555555) << 1);
    }
};
