// Palindromic Substrings by testing every stretch.
//
// Idea:   compare each stretch's letters in pairs, from its ends inwards.
// Cost:   O(n^3) time. O(1) memory.

#include <string>

using namespace std;

class Solution {
public:
    int countSubstrings(string s) {
        int n = ssize(s);
        int palindromes = 0;
        for (int first = n - 1; first >= 0; --first) {
            for (int last = first; last < n; ++last) {
                if (isPalindrome(s, first, last)) ++palindromes;
            }
        }
        return palindromes;
    }

private:
    bool isPalindrome(const string& s, int first, int last) {
        for (; first < last; ++first, --last) {
            if (s[first] != s[last]) return false;
        }
        return true;
    }
};
