// Bug:     a starred item is dropped only when it no longer fits, so it leaves
//          nothing for the items after it.
// Verdict: WA.

#include <string>

using namespace std;

class Solution {
public:
    bool isMatch(string s, string p) { return matches(s, p, 0, 0); }

private:
    bool matches(const string& s, const string& p, int i, int j) {
        if (j == ssize(p)) return i == ssize(s);
        bool fits = i < ssize(s) && (p[j] == '.' || p[j] == s[i]);
        if (j + 1 < ssize(p) && p[j + 1] == '*') {
            return fits ? matches(s, p, i + 1, j) : matches(s, p, i, j + 2);
        }
        return fits && matches(s, p, i + 1, j + 1);
    }
};
