// Palindromic Substrings by growing from each centre.
//
// Idea:   a palindrome is centred on a letter or on a gap. Each step outwards
//         at which the ends match finds one more.
// Cost:   O(n^2) time. O(1) memory.
// Change: from table.cpp, stretches with one centre are visited together, so
//         nothing has to be stored.

#include <string>

using namespace std;

class Solution {
public:
    int countSubstrings(string s) {
        int n = ssize(s);
        int palindromes = 0;
        for (int centre = 0; centre < n; ++centre) {
            for (int last : {centre, centre + 1}) {  // odd, then even
                int first = centre;
                while (first >= 0 && last < n && s[first] == s[last]) {
                    ++palindromes;
                    --first;
                    ++last;
                }
            }
        }
        return palindromes;
    }
};
