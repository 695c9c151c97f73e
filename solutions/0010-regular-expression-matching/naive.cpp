// Regular Expression Matching by recursion on the next item.
//
// Idea:   a plain item takes one letter. A starred item is dropped, or takes
//         one letter and stays.
// Cost:   exponential time. O(m + n) memory.

#include <string>

using namespace std;

class Solution {
public:
    bool isMatch(string s, string p) { return matches(s, p, 0, 0); }

private:
    // Whether s from index `i` on matches p from index `j` on.
    bool matches(const string& s, const string& p, int i, int j) {
        if (j == ssize(p)) return i == ssize(s);
        bool fits = i < ssize(s) && (p[j] == '.' || p[j] == s[i]);
        if (j + 1 < ssize(p) && p[j + 1] == '*') {
            return matches(s, p, i, j + 2) || (fits && matches(s, p, i + 1, j));
        }
        return fits && matches(s, p, i + 1, j + 1);
    }
};
