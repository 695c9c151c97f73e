// Bug:     the powers of two are added in a float, which keeps only 24 bits.
// Verdict: WA.

#include <cmath>
#include <cstdint>

using namespace std;

class Solution {
public:
    int reverseBits(int n) {
        float reversed = 0;
        for (int place = 0; place < 32; ++place) {
            if ((n >> place) & 1) reversed += pow(2, 31 - place);
        }
        return static_cast<uint32_t>(reversed);
    }
};
