// Bug:     leftover brackets are closed by any spare stars, even those before
//          them.
// Verdict: WA.

#include <string>

using namespace std;

class Solution {
public:
    bool checkValidString(string s) {
        int open = 0;
        int stars = 0;
        for (char symbol : s) {
            if (symbol == '(') {
                ++open;
            } else if (symbol == '*') {
                ++stars;
            } else if (open > 0) {
                --open;
            } else if (--stars < 0) {
                return false;
            }
        }
        return open <= stars;
    }
};
