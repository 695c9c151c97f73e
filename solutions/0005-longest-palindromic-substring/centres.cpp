// Longest Palindromic Substring by growing from each centre.
//
// Idea:   a palindrome is centred on a character or on a gap. Grow outwards
//         from each while the ends match.
// Cost:   O(n^2) time. O(1) memory.
// Change: from table.cpp, stretches with one centre are visited together, so
//         nothing has to be stored.

#include <string>

using namespace std;

class Solution {
public:
    string longestPalindrome(string s) {
        int n = ssize(s);
        int bestFirst = 0;
        int bestLength = 0;
        for (int centre = 0; centre < n; ++centre) {
            for (int last : {centre, centre + 1}) {  // odd, then even
                int first = centre;
                while (first >= 0 && last < n && s[first] == s[last]) {
                    --first;
                    ++last;
                }
                int length = last - first - 1;  // both ends went one too far
                if (length > bestLength) {
                    bestFirst = first + 1;
                    bestLength = length;
                }
            }
        }
        return s.substr(bestFirst, bestLength);
    }
};
