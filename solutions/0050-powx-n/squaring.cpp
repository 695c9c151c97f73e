// Pow(x, n) by repeated squaring.
//
// Idea:   bit i of the exponent says whether x^(2^i) is a factor.
// Cost:   O(log n) time. O(1) memory.
// Change: from halving.cpp, the base is squared and not the result, so nothing
//         waits for a call to return.

#include <cstdlib>

using namespace std;

class Solution {
public:
    double myPow(double x, int n) {
        double base = n < 0 ? 1 / x : x;
        // Widened first, because INT_MIN has no opposite.
        long long exponent = abs(static_cast<long long>(n));
        double result = 1;
        for (; exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) result *= base;
            base *= base;
        }
        return result;
    }
};
