// Bug:     the table holds bytes to save memory, but a distance can reach 500.
// Verdict: WA, on long words.

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int minDistance(string word1, string word2) {
        int m = ssize(word1);
        int n = ssize(word2);
        vector<vector<uint8_t>> edits(m + 1, vector<uint8_t>(n + 1));
        for (int j = 0; j <= n; ++j) edits[0][j] = j;
        for (int i = 1; i <= m; ++i) {
            edits[i][0] = i;
            for (int j = 1; j <= n; ++j) {
                int diagonal = edits[i - 1][j - 1];
                if (word1[i - 1] == word2[j - 1]) {
                    edits[i][j] = diagonal;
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
