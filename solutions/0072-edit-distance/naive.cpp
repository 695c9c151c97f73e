// Edit Distance by recursion on the last letters.
//
// Idea:   equal last letters need no edit. Otherwise one is replaced, removed
//         or added.
// Cost:   O(3^(m + n)) time, which is too slow. O(m + n) memory.

#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    int minDistance(string word1, string word2) {
        return editsOf(word1, word2, ssize(word1), ssize(word2));
    }

private:
    // From the first `i` letters of word1 to the first `j` of word2.
    int editsOf(const string& word1, const string& word2, int i, int j) {
        if (i == 0 || j == 0) return i + j;
        int diagonal = editsOf(word1, word2, i - 1, j - 1);
        if (word1[i - 1] == word2[j - 1]) return diagonal;
        int removed = editsOf(word1, word2, i - 1, j);
        int added = editsOf(word1, word2, i, j - 1);
        return 1 + min({diagonal, removed, added});
    }
};
