// Reverse Bits by moving them from one number to another.
//
// Idea:   the first bit pushed onto the result is shifted the farthest.
// Cost:   O(1) time, in 32 rounds. O(1) memory.
// Change: from naive.cpp, the numbers move, and only their lowest bits are
//         used.

#include <cstdint>

using namespace std;

class Solution {
public:
    int reverseBits(int n) {
        uint32_t bits = n;
        uint32_t reversed = 0;
        for (int place = 0; place < 32; ++place) {
            reversed = (reversed << 1) | (bits & 1);
            bits >>= 1;
        }
        return reversed;
    }
};
