// Bug:     a result that is too far below zero is not noticed.
// Verdict: WA.

#include <climits>

using namespace std;

class Solution {
public:
    int reverse(int x) {
        long long reversed = 0;
        for (; x != 0; x /= 10) reversed = reversed * 10 + x % 10;
        return reversed > INT_MAX ? 0 : reversed;
    }
};
