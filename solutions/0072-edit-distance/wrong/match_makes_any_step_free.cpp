// Bug:     on a match the least of all three neighbours is taken for free, so
//          one letter can match many.
// Verdict: WA, when letters repeat.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int minDistance(string word1, string word2) {
        int m = ssize(word1);
        int n = ssize(word2);
        vector<vector<int>> edits(m + 1, vector<int>(n + 1));
        for (int j = 0; j <= n; ++j) edits[0][j] = j;
        for (int i = 1; i <= m; ++i) {
            edits[i][0] = i;
            for (int j = 1; j <= n; ++j) {
                int diagonal = edits[i - 1][j - 1];
                if (word1[i - 1] == word2[j - 1]) {
                    edits[i][j] =
                        min({diagonal, edits[i - 1][j], edits[i][j - 1]});
                } else {
                    int removed = edits[i - 1][j];
                    int added = edits[i][j - 1];
                    edits[i][j] = 1 + min({diagonal, removed, added});
                }
            }
        }
        return edits[m][n];
    }
};
