// Sum of Two Integers one column at a time.
//
// Idea:   a column's digit is the XOR of three bits, and its carry is their
//         majority.
// Cost:   O(1) time, in 32 rounds. O(1) memory.

#include <cstdint>

using namespace std;

class Solution {
public:
    int getSum(int a, int b) {
        uint32_t sum = 0;
        uint32_t carry = 0;
        for (uint32_t column = 1; column != 0; column <<= 1) {
            const uint32_t first = a & column;
            const uint32_t second = b & column;
            sum |= first ^ second ^ carry;
            carry = ((first & second) | (carry & (first | second))) << 1;
        }
        return sum;
    }
};
