// Bug:     the table has a row for each letter, but none for the empty
//          beginning.
// Verdict: RE, on the longest strings.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int m = ssize(text1);
        int n = ssize(text2);
        vector<vector<int>> longest(1000, vector<int>(1000));
        for (int i = 1; i <= m; ++i) {
            for (int j = 1; j <= n; ++j) {
                if (text1[i - 1] == text2[j - 1]) {
                    longest[i][j] = longest[i - 1][j - 1] + 1;
                } else {
                    longest[i][j] = max(longest[i - 1][j], longest[i][j - 1]);
                }
            }
        }
        return longest[m][n];
    }
};
