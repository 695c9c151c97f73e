// Counting Bits from the number without its lowest 1.
//
// Idea:   number & (number - 1) is smaller, and has exactly one 1 fewer.
// Cost:   O(n) time. O(1) memory beside the answer.
// Change: from table.cpp, the bit removed is always a 1.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones(n + 1);
        for (int number = 1; number <= n; ++number) {
            ones[number] = ones[number & (number - 1)] + 1;
        }
        return ones;
    }
};
