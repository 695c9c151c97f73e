// Bug:     the orders of the strides are counted with factorials, and 21! does
//          not fit in 64 bits.
// Verdict: WA.

class Solution {
public:
    int climbStairs(int n) {
        int ways = 0;
        for (int twos = 0; 2 * twos <= n; ++twos) {
            int ones = n - 2 * twos;
            ways += factorial(ones + twos) / factorial(ones) / factorial(twos);
        }
        return ways;
    }

private:
    unsigned long long factorial(int n) {
        return n == 0 ? 1 : n * factorial(n - 1);
    }
};
