// Bug:     the closed formula is right, but a float holds only seven digits.
// Verdict: WA, on tall stairs.

#include <cmath>

using namespace std;

class Solution {
public:
    int climbStairs(int n) {
        float root = sqrt(5.0f);
        return round(pow((1 + root) / 2, n + 1) / root);
    }
};
