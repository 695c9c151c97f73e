// Bug:     a mismatch is not counted, but the growing goes on beyond it.
// Verdict: WA.

#include <string>

using namespace std;

class Solution {
public:
    int countSubstrings(string s) {
        int n = ssize(s);
        int palindromes = 0;
        for (int centre = 0; centre < n; ++centre) {
            for (int last : {centre, centre + 1}) {
                int first = centre;
                while (first >= 0 && last < n) {
                    if (s[first] == s[last]) ++palindromes;
                    --first;
                    ++last;
                }
            }
        }
        return palindromes;
    }
};
