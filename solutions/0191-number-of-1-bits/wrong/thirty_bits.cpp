// Bug:     it stops before bit 30, the highest that a positive int has.
// Verdict: WA, from 2^30 on.

class Solution {
public:
    int hammingWeight(int n) {
        int ones = 0;
        for (int bit = 0; bit < 30; ++bit) ones += (n >> bit) & 1;
        return ones;
    }
};
