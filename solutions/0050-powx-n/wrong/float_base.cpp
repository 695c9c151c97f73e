// Bug:     the base is a float, whose error grows with every squaring.
// Verdict: WA.

class Solution {
public:
    double myPow(double x, int n) {
        float base = n < 0 ? 1 / x : x;
        double result = 1;
        for (; n != 0; n /= 2) {
            if (n % 2 != 0) result *= base;
            base *= base;
        }
        return result;
    }
};
