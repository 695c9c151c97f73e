// Bug:     it stops early and pads with one shift, which for 0 is by the whole
//          width.
// Verdict: RE.

#include <cstdint>

using namespace std;

class Solution {
public:
    int reverseBits(int n) {
        uint32_t reversed = 0;
        int unused = 32;
        for (; n != 0; n >>= 1, --unused) reversed = (reversed << 1) | (n & 1);
        return reversed << unused;  // NOLINT
    }
};
