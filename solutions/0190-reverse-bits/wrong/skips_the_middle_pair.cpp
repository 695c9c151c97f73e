// Bug:     it swaps bits from both ends, and stops one pair short of the
//          middle.
// Verdict: WA, when bits 15 and 16 differ.

#include <cstdint>

using namespace std;

class Solution {
public:
    int reverseBits(int n) {
        uint32_t bits = n;
        for (int low = 0; low < 31 / 2; ++low) {
            const int high = 31 - low;
            if (((bits >> low) ^ (bits >> high)) & 1) {
                bits ^= (1U << low) | (1U << high);
            }
        }
        return bits;
    }
};
