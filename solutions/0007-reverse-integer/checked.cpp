// Reverse Integer within an int.
//
// Idea:   there is room for another digit if the result so far is within a
//         tenth of the range.
// Cost:   O(log |x|) time. O(1) memory.
// Change: from wide.cpp, the check comes before each step, and not at the end.

#include <climits>

using namespace std;

class Solution {
public:
    int reverse(int x) {
        int reversed = 0;
        for (; x != 0; x /= 10) {
            // A tenth digit is x's first, so at most 2: it cannot tip the
            // scale.
            if (reversed < INT_MIN / 10 || reversed > INT_MAX / 10) return 0;
            reversed = reversed * 10 + x % 10;
        }
        return reversed;
    }
};
