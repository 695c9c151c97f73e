// Edit Distance by recursion that remembers.
//
// Idea:   there are only m * n pairs of beginnings, so solve each once.
// Cost:   O(m * n) time. O(m * n) memory.
// Change: from naive.cpp, a distance is stored when it is first found.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int minDistance(string word1, string word2) {
        edits.assign(word1.size() + 1, vector<int>(word2.size() + 1, kUnknown));
        return editsOf(word1, word2, ssize(word1), ssize(word2));
    }

private:
    static constexpr int kUnknown = -1;
    vector<vector<int>> edits;

    // From the first `i` letters of word1 to the first `j` of word2.
    int editsOf(const string& word1, const string& word2, int i, int j) {
        if (i == 0 || j == 0) return i + j;
        if (edits[i][j] != kUnknown) return edits[i][j];
        int diagonal = editsOf(word1, word2, i - 1, j - 1);
        if (word1[i - 1] == word2[j - 1]) return edits[i][j] = diagonal;
        int removed = editsOf(word1, word2, i - 1, j);
        int added = editsOf(word1, word2, i, j - 1);
        return edits[i][j] = 1 + min({diagonal, removed, added});
    }
};
