// Bug:     it reads only the letters.
// Verdict: WA.

#include <cctype>
#include <string>

using namespace std;

class Solution {
public:
    bool isPalindrome(string s) {
        int left = 0;
        int right = ssize(s) - 1;
        while (left < right) {
            if (!isalpha(s[left])) {
                ++left;
            } else if (!isalpha(s[right])) {
                --right;
            } else {
                if (tolower(s[left]) != tolower(s[right])) return false;
                ++left;
                --right;
            }
        }
        return true;
    }
};
