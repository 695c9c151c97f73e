// Sum of Two Integers by XOR and AND.
//
// Idea:   XOR adds without carrying and AND finds the carries, which are then
//         added in the same way.
// Cost:   O(1) time, in at most 32 rounds. O(1) memory.
// Change: from naive.cpp, each round works on all the columns at once.

#include <cstdint>

using namespace std;

class Solution {
public:
    int getSum(int a, int b) {
        uint32_t sum = a;
        uint32_t carry = b;
        while (carry != 0) {
            const uint32_t shared = sum & carry;
            sum ^= carry;
            carry = shared << 1;
        }
        return sum;
    }
};
