// Reverse Integer in a wider type.
//
// Idea:   move the digits over one at a time, where ten of them always fit.
// Cost:   O(log |x|) time. O(1) memory.

#include <climits>

using namespace std;

class Solution {
public:
    int reverse(int x) {
        long long reversed = 0;
        for (; x != 0; x /= 10) {
            reversed = reversed * 10 + x % 10;
        }
        return reversed < INT_MIN || reversed > INT_MAX ? 0 : reversed;
    }
};
