// Number of 1 Bits by adding within the word, in the site's older signature.
//
// Idea:   each bit is a count of itself. Add neighbouring counts into fields
//         twice as wide, until one field is the whole word.
// Cost:   O(1) time. O(1) memory.
// Change: from lowest_bit.cpp, each step works on all the bits at once.

#include <cstdint>

using namespace std;

class Solution {
public:
    int hammingWeight(uint32_t n) {
        n = (n & 0x55555555) + ((n >> 1) & 0x55555555);
        n = (n & 0x33333333) + ((n >> 2) & 0x33333333);
        n = (n & 0x0F0F0F0F) + ((n >> 4) & 0x0F0F0F0F);
        n = (n & 0x00FF00FF) + ((n >> 8) & 0x00FF00FF);
        return (n & 0x0000FFFF) + (n >> 16);
    }
};
