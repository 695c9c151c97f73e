// Bug:     a plain dot is taken to fit even when no letter is left.
// Verdict: WA.

#include <string>

using namespace std;

class Solution {
public:
    bool isMatch(string s, string p) { return matches(s, p, 0, 0); }

private:
    bool matches(const string& s, const string& p, int i, int j) {
        if (j == ssize(p)) return i >= ssize(s);
        bool fits = i < ssize(s) && (p[j] == '.' || p[j] == s[i]);
        if (j + 1 < ssize(p) && p[j + 1] == '*') {
            return matches(s, p, i, j + 2) || (fits && matches(s, p, i + 1, j));
        }
        return (fits || p[j] == '.') && matches(s, p, i + 1, j + 1);
    }
};
