// Counting Bits from the count of half the number.
//
// Idea:   a number has the ones of number >> 1, and its own last bit.
// Cost:   O(n) time. O(1) memory beside the answer.
// Change: from naive.cpp, all that follows the first shift is looked up.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones(n + 1);
        for (int number = 1; number <= n; ++number) {
            ones[number] = ones[number >> 1] + (number & 1);
        }
        return ones;
    }
};
