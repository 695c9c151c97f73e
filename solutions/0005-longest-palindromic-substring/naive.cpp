// Longest Palindromic Substring by testing every stretch.
//
// Idea:   compare each stretch's characters in pairs, from its ends inwards.
// Cost:   O(n^3) time. O(1) memory.

#include <string>

using namespace std;

class Solution {
public:
    string longestPalindrome(string s) {
        int n = ssize(s);
        int bestFirst = 0;
        int bestLength = 0;
        for (int first = n - 1; first >= 0; --first) {
            for (int last = first; last < n; ++last) {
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
