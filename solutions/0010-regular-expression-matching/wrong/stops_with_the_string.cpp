// Bug:     the search fails when the string ends first, but starred items can
//          match nothing.
// Verdict: WA.

#include <string>

using namespace std;

class Solution {
public:
    bool isMatch(string s, string p) { return matches(s, p, 0, 0); }

private:
    bool matches(const string& s, const string& p, int i, int j) {
        if (j == ssize(p)) return i == ssize(s);
        if (i == ssize(s)) return false;
        bool fits = p[j] == '.' || p[j] == s[i];
        if (j + 1 < ssize(p) && p[j + 1] == '*') {
            return matches(s, p, i, j + 2) || (fits && matches(s, p, i + 1, j));
        }
        return fits && matches(s, p, i + 1, j + 1);
    }
};
