// Decode Ways with two variables.
//
// Idea:   a count is needed only by the two indices before it.
// Cost:   O(n) time. O(1) memory.
// Change: from table.cpp, only the last two entries are kept.

#include <string>

using namespace std;

class Solution {
public:
    int numDecodings(string s) {
        // Unsigned, because a count that the answer never uses may overflow.
        unsigned twoAhead = 0;
        unsigned oneAhead = 1;
        for (int index = ssize(s) - 1; index >= 0; --index) {
            unsigned ways = 0;
            if (s[index] != '0') {
                ways = oneAhead;
                if (startsPair(s, index)) ways += twoAhead;
            }
            twoAhead = oneAhead;
            oneAhead = ways;
        }
        return oneAhead;
    }

private:
    bool startsPair(const string& s, int index) {
        if (index + 1 == ssize(s)) return false;
        return 10 * (s[index] - '0') + (s[index + 1] - '0') <= 26;
    }
};
