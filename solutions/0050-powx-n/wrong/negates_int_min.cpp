// Bug:     n is negated as an int, and INT_MIN has no opposite.
// Verdict: RE.

class Solution {
public:
    double myPow(double x, int n) {
        if (n < 0) {
            x = 1 / x;
            n = -n;
        }
        double result = 1;
        for (; n > 0; n /= 2) {
            if (n % 2 == 1) result *= x;
            x *= x;
        }
        return result;
    }
};
