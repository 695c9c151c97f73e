// Edit Distance row by row.
//
// Idea:   edits[i][j] is the distance from the first i letters of word1 to the
//         first j of word2. It reads only entries above and to the left.
// Cost:   O(m * n) time. O(m * n) memory.
// Change: from memo.cpp, two loops take the place of the recursion.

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
