// Bug:     `text = text + c` copies the whole text to add one character.
// Verdict: TLE.

#include <cctype>
#include <string>

using namespace std;

class Solution {
public:
    bool isPalindrome(string s) {
        string forwards;
        string backwards;
        for (char symbol : s) {
            if (!isalnum(symbol)) continue;
            char lower = tolower(symbol);
            forwards = forwards + lower;    // NOLINT
            backwards = lower + backwards;  // NOLINT
        }
        return forwards == backwards;
    }
};
