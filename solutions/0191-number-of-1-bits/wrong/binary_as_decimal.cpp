// Bug:     the binary digits are gathered as a decimal number, which has room
//          for 20 of them.
// Verdict: WA.

#include <cstdint>

using namespace std;

class Solution {
public:
    int hammingWeight(int n) {
        uint64_t digits = 0;
        for (; n != 0; n /= 2) digits = digits * 10 + n % 2;
        int ones = 0;
        for (; digits != 0; digits /= 10) ones += digits % 10 == 1;
        return ones;
    }
};
