// Bug:     the formula is computed from whole factorials, and 21! does not fit
//          in 64 bits.
// Verdict: WA.

class Solution {
public:
    int uniquePaths(int m, int n) {
        return factorial(m + n - 2) / factorial(m - 1) / factorial(n - 1);
    }

private:
    unsigned long long factorial(int n) {
        return n == 0 ? 1 : n * factorial(n - 1);
    }
};
