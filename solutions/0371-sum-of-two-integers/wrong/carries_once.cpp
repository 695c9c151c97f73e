// Bug:     the carries are merged in once, though they may cause more.
// Verdict: WA.

class Solution {
public:
    int getSum(int a, int b) { return (a ^ b) | ((a & b) << 1); }
};
