// Bug:     it has shortcuts for 1, -1 and a vanishing result, but a base near 1
//          still takes n rounds.
// Verdict: TLE.

#include <cstdlib>

using namespace std;

class Solution {
public:
    double myPow(double x, int n) {
        if (x == 1 || x == -1) return n % 2 == 0 ? 1 : x;
        const double base = n < 0 ? 1 / x : x;
        long long exponent = abs(static_cast<long long>(n));
        double result = 1;
        for (; exponent > 0 && result != 0; --exponent) result *= base;
        return result;
    }
};
