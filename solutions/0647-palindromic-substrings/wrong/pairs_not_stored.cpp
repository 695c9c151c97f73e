// Bug:     pairs are counted apart from the table and never entered in it, so
//          no longer even palindrome is found.
// Verdict: WA.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int countSubstrings(string s) {
        int n = ssize(s);
        vector<vector<char>> isPalindrome(n, vector<char>(n));
        int palindromes = n;
        for (int first = 0; first < n; ++first) {
            isPalindrome[first][first] = true;
            if (first + 1 < n && s[first] == s[first + 1]) ++palindromes;
        }
        for (int length = 3; length <= n; ++length) {
            for (int first = 0, last = length - 1; last < n; ++first, ++last) {
                isPalindrome[first][last] =
                    s[first] == s[last] && isPalindrome[first + 1][last - 1];
                palindromes += isPalindrome[first][last];
            }
        }
        return palindromes;
    }
};
