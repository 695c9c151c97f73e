// Bug:     any two characters 32 apart pass for one letter in two cases, even
//          '1' and 'Q'.
// Verdict: WA.

#include <cctype>
#include <cstdlib>
#include <string>

using namespace std;

class Solution {
public:
    bool isPalindrome(string s) {
        int left = 0;
        int right = ssize(s) - 1;
        while (left < right) {
            if (!isalnum(s[left])) {
                ++left;
            } else if (!isalnum(s[right])) {
                --right;
            } else {
                int gap = abs(s[left] - s[right]);
                if (gap != 0 && gap != 32) return false;
                ++left;
                --right;
            }
        }
        return true;
    }
};
