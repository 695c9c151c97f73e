// Pow(x, n) by multiplying n times.
//
// Idea:   follow the definition, with 1 / x for a negative exponent.
// Cost:   O(n) time. O(1) memory.

#include <cstdlib>

using namespace std;

class Solution {
public:
    double myPow(double x, int n) {
        const double base = n < 0 ? 1 / x : x;
        // Widened first, because INT_MIN has no opposite.
        long long exponent = abs(static_cast<long long>(n));
        double result = 1;
        for (; exponent > 0; --exponent) result *= base;
        return result;
    }
};
