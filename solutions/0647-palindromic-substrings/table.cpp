// Palindromic Substrings with a table of stretches.
//
// Idea:   a stretch is a palindrome if its ends match and its inside is one.
//         The inside starts later, so later starts are filled first.
// Cost:   O(n^2) time. O(n^2) memory.
// Change: from naive.cpp, the test of the inside is looked up, not repeated.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int countSubstrings(string s) {
        int n = ssize(s);
        vector<vector<char>> isPalindrome(n, vector<char>(n));
        int palindromes = 0;
        for (int first = n - 1; first >= 0; --first) {
            for (int last = first; last < n; ++last) {
                isPalindrome[first][last] =
                    s[first] == s[last] &&
                    (last - first <= 2 || isPalindrome[first + 1][last - 1]);
                if (isPalindrome[first][last]) ++palindromes;
            }
        }
        return palindromes;
    }
};
