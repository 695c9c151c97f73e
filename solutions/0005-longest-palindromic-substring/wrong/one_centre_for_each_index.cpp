// Bug:     where two neighbours are equal, only the even palindrome is tried.
// Verdict: WA, on an odd run of one character.

#include <string>

using namespace std;

class Solution {
public:
    string longestPalindrome(string s) {
        int n = ssize(s);
        int bestFirst = 0;
        int bestLength = 0;
        for (int centre = 0; centre < n; ++centre) {
            int last = s[centre] == s[centre + 1] ? centre + 1 : centre;
            int first = centre;
            while (first >= 0 && last < n && s[first] == s[last]) {
                --first;
                ++last;
            }
            int length = last - first - 1;
            if (length > bestLength) {
                bestFirst = first + 1;
                bestLength = length;
            }
        }
        return s.substr(bestFirst, bestLength);
    }
};
