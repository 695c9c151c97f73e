// Pow(x, n) by halving the exponent.
//
// Idea:   x^n is the square of x^(n / 2), times x if n is odd.
// Cost:   O(log n) time. O(log n) memory, for the calls.
// Change: from naive.cpp, one half of the product is computed, and used twice.

#include <cstdlib>

using namespace std;

class Solution {
public:
    double myPow(double x, int n) {
        const double base = n < 0 ? 1 / x : x;
        // Widened first, because INT_MIN has no opposite.
        return power(base, abs(static_cast<long long>(n)));
    }

private:
    double power(double base, long long exponent) {
        if (exponent == 0) return 1;
        const double half = power(base, exponent / 2);
        return exponent % 2 == 1 ? half * half * base : half * half;
    }
};
