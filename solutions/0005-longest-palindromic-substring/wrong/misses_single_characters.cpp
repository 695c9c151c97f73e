// Bug:     only stretches of two or more are tried, and the best starts empty.
// Verdict: WA, when no palindrome is longer than one character.

#include <string>

using namespace std;

class Solution {
public:
    string longestPalindrome(string s) {
        int n = ssize(s);
        int bestFirst = 0;
        int bestLength = 0;
        for (int first = n - 1; first >= 0; --first) {
            for (int last = first + 1; last < n; ++last) {
                int length = last - first + 1;
                if (isPalindrome(s, first, last) && length > bestLength) {
                    bestFirst = first;
                    bestLength = length;
                }
            }
        }
        return s.substr(bestFirst, bestLength);
    }

private:
    bool isPalindrome(const string& s, int first, int last) {
        for (; first < last; ++first, --last) {
            if (s[first] != s[last]) return false;
        }
        return true;
    }
};
