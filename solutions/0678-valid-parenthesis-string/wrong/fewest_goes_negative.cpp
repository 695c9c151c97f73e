// Bug:     the fewest may go below zero, so an early star closes a later
//          bracket.
// Verdict: WA.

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
        }
        return fewest <= 0;
    }
};
