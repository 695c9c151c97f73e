// Bug:     the product is computed in 64 bits, and may have 400 digits.
// Verdict: WA.

#include <cstdint>
#include <string>

using namespace std;

class Solution {
public:
    string multiply(string num1, string num2) {
        uint64_t first = 0;
        uint64_t second = 0;
        for (char digit : num1) first = first * 10 + (digit - '0');
        for (char digit : num2) second = second * 10 + (digit - '0');
        return to_string(first * second);
    }
};
