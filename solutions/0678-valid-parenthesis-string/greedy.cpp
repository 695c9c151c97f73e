// Valid Parenthesis String by a range of counts.
//
// Idea:   the possible numbers of open brackets have no gaps, so the fewest and
//         the most describe them all.
// Cost:   O(n) time. O(1) memory.
// Change: from memo.cpp, all the counts at a position advance together.

#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    bool checkValidString(string s) {
        int fewest = 0;
        int most = 0;
        for (char symbol : s) {
            fewest += symbol == '(' ? 1 : -1;
            most += symbol == ')' ? -1 : 1;
            if (most < 0) return false;
            fewest = max(fewest, 0);
        }
        return fewest == 0;
    }
};
