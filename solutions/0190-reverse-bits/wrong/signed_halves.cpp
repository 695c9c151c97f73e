// Bug:     the halves are swapped in an int, so a bit that lands in the sign's
//          place is copied by the next shift.
// Verdict: WA, when bit 15 is set.

class Solution {
public:
    int reverseBits(int n) {
        n = (n >> 16) | (n << 16);
        n = ((n & ~0x00FF00FF) >> 8) | ((n & 0x00FF00FF) << 8);
        n = ((n & ~0x0F0F0F0F) >> 4) | ((n & 0x0F0F0F0F) << 4);
        n = ((n & ~0x33333333) >> 2) | ((n & 0x33333333) << 2);
        return ((n & ~0x55555555) >> 1) | ((n & 0x55555555) << 1);
    }
};
