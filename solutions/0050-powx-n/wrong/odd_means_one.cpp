// Bug:     it tests n % 2 == 1, and a negative odd number leaves -1.
// Verdict: WA.

class Solution {
public:
    double myPow(double x, int n) {
        if (n == 0) return 1;
        if (n == -1) return 1 / x;
        const double half = myPow(x, n / 2);
        return n % 2 == 1 ? half * half * x : half * half;
    }
};
