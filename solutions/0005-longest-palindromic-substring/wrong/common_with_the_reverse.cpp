// Bug:     a stretch whose reverse also occurs in s need not be a palindrome.
//          The reverse may be somewhere else.
// Verdict: WA.

#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    string longestPalindrome(string s) {
        string reversed(s.rbegin(), s.rend());
        string best;
        for (int first = 0; first < ssize(s); ++first) {
            for (int length = ssize(best) + 1; first + length <= ssize(s);
                 ++length) {
                string stretch = s.substr(first, length);
                if (reversed.find(stretch) == string::npos) break;
                best = stretch;
            }
        }
        return best;
    }
};
