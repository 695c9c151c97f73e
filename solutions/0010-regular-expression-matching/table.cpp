// Regular Expression Matching from the ends back.
//
// Idea:   matches[i][j] says whether s from index i on matches p from index j
//         on, and needs only later entries.
// Cost:   O(m * n) time. O(m * n) memory.
// Change: from memo.cpp, two loops take the place of the recursion.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool isMatch(string s, string p) {
        vector<vector<int>> matches(s.size() + 1, vector<int>(p.size() + 1));
        matches[s.size()][p.size()] = true;
        for (int i = ssize(s); i >= 0; --i) {
            for (int j = ssize(p) - 1; j >= 0; --j) {
                bool fits = i < ssize(s) && (p[j] == '.' || p[j] == s[i]);
                if (j + 1 < ssize(p) && p[j + 1] == '*') {
                    matches[i][j] =
                        matches[i][j + 2] || (fits && matches[i + 1][j]);
                } else {
                    matches[i][j] = fits && matches[i + 1][j + 1];
                }
            }
        }
        return matches[0][0];
    }
};
