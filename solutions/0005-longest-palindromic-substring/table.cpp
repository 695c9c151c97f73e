// Longest Palindromic Substring with a table of stretches.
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
    string longestPalindrome(string s) {
        int n = ssize(s);
        vector<vector<char>> isPalindrome(n, vector<char>(n));
        int bestFirst = 0;
        int bestLength = 0;
        for (int first = n - 1; first >= 0; --first) {
            for (int last = first; last < n; ++last) {
                int length = last - first + 1;
                isPalindrome[first][last] =
                    s[first] == s[last] &&
                    (length <= 2 || isPalindrome[first + 1][last - 1]);
                if (isPalindrome[first][last] && length > bestLength) {
                    bestFirst = first;
                    bestLength = length;
                }
            }
        }
        return s.substr(bestFirst, bestLength);
    }
};
