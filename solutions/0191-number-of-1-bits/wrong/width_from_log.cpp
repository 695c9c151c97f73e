// Bug:     it takes ceil(log2(n)) for the number of bits.
// Verdict: WA, on powers of two.

#include <cmath>

using namespace std;

class Solution {
public:
    int hammingWeight(int n) {
        const int width = ceil(log2(n));
        int ones = 0;
        for (int bit = 0; bit < width; ++bit) ones += (n >> bit) & 1;
        return ones;
    }
};
