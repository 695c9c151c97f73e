// Bug:     it looks for the first power of two above n, which may not fit an
//          int.
// Verdict: RE, from 2^30 on.

class Solution {
public:
    int hammingWeight(int n) {
        int power = 1;
        for (int bit = 0; bit < 31 && power <= n; ++bit) power *= 2;
        int ones = 0;
        for (power /= 2; power != 0; power /= 2) ones += (n & power) != 0;
        return ones;
    }
};
