// Bug:     where two neighbours are equal, the letter is counted and only the
//          even palindromes are grown.
// Verdict: WA, on three equal letters.

#include <string>

using namespace std;

class Solution {
public:
    int countSubstrings(string s) {
        int n = ssize(s);
        int palindromes = 0;
        for (int centre = 0; centre < n; ++centre) {
            int last = centre;
            if (s[centre] == s[centre + 1]) {
                ++palindromes;
                ++last;
            }
            int first = centre;
            while (first >= 0 && last < n && s[first] == s[last]) {
                ++palindromes;
                --first;
                ++last;
            }
        }
        return palindromes;
    }
};
