// Bug:     each call gets its own copy of the memo, so nothing is remembered.
// Verdict: TLE.

#include <algorithm>
#include <map>
#include <string>
#include <utility>

using namespace std;

class Solution {
public:
    int minDistance(string word1, string word2) {
        return editsOf(word1, word2, ssize(word1), ssize(word2), {});
    }

private:
    int editsOf(const string& word1, const string& word2, int i, int j,
                map<pair<int, int>, int> edits) {
        if (i == 0 || j == 0) return i + j;
        if (edits.contains({i, j})) return edits[{i, j}];
        int diagonal = editsOf(word1, word2, i - 1, j - 1, edits);
        if (word1[i - 1] == word2[j - 1]) return diagonal;
        int removed = editsOf(word1, word2, i - 1, j, edits);
        int added = editsOf(word1, word2, i, j - 1, edits);
        return edits[{i, j}] = 1 + min({diagonal, removed, added});
    }
};
