// Bug:     it builds the number in 64 bits, and there may be 100 digits.
// Verdict: WA.

#include <algorithm>
#include <cstdint>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> plusOne(vector<int>& digits) {
        uint64_t number = 0;
        for (int digit : digits) number = number * 10 + digit;
        vector<int> next;
        for (++number; number != 0; number /= 10) next.push_back(number % 10);
        ranges::reverse(next);
        return next;
    }
};
