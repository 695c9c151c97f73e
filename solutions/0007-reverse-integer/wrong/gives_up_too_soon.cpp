// Bug:     it refuses a result equal to a tenth of the limit, which still has
//          room for a small digit.
// Verdict: WA, on 1463847412 and its opposite alone.

#include <climits>

using namespace std;

class Solution {
public:
    int reverse(int x) {
        int reversed = 0;
        for (; x != 0; x /= 10) {
            if (reversed <= INT_MIN / 10 || reversed >= INT_MAX / 10) return 0;
            reversed = reversed * 10 + x % 10;
        }
        return reversed;
    }
};
