// Bug:     it works on -x, and INT_MIN has no opposite.
// Verdict: RE.

#include <climits>

using namespace std;

class Solution {
public:
    int reverse(int x) {
        const int sign = x < 0 ? -1 : 1;
        int reversed = 0;
        for (x *= sign; x > 0; x /= 10) {
            if (reversed > INT_MAX / 10) return 0;
            reversed = reversed * 10 + x % 10;
        }
        return sign * reversed;
    }
};
