// Reverse Bits by placing each bit.
//
// Idea:   bit i goes to place 31 - i.
// Cost:   O(1) time, in 32 rounds. O(1) memory.

#include <cstdint>

using namespace std;

class Solution {
public:
    int reverseBits(int n) {
        const uint32_t bits = n;
        uint32_t reversed = 0;
        for (int place = 0; place < 32; ++place) {
            reversed |= ((bits >> place) & 1) << (31 - place);
        }
        return reversed;
    }
};
