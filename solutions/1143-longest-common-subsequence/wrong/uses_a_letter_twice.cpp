// Bug:     a match adds one to the entry on the left, which may already have
//          paired this letter of text1.
// Verdict: WA, when letters repeat.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int m = ssize(text1);
        int n = ssize(text2);
        vector<vector<int>> longest(m + 1, vector<int>(n + 1));
        for (int i = 1; i <= m; ++i) {
            for (int j = 1; j <= n; ++j) {
                if (text1[i - 1] == text2[j - 1]) {
                    longest[i][j] =
                        max(longest[i - 1][j - 1], longest[i][j - 1]) + 1;
                } else {
                    longest[i][j] = max(longest[i - 1][j], longest[i][j - 1]);
                }
            }
        }
        return longest[m][n];
    }
};
