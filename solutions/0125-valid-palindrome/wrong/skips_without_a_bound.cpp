// Bug:     the skipping loops have no bound, and run off a text that has no
//          letter or digit.
// Verdict: RE.

#include <cctype>
#include <string>

using namespace std;

class Solution {
public:
    bool isPalindrome(string s) {
        for (int left = 0, right = ssize(s) - 1; left < right;
             ++left, --right) {
            while (!isalnum(s[left])) ++left;
            while (!isalnum(s[right])) --right;
            if (tolower(s[left]) != tolower(s[right])) return false;
        }
        return true;
    }
};
