// Longest Common Subsequence by recursion on the last letters.
//
// Idea:   equal last letters are paired. Of two that differ, one is dropped.
// Cost:   O(2^(m + n)) time, which is too slow. O(m + n) memory.

#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        return longestOf(text1, text2, ssize(text1), ssize(text2));
    }

private:
    // For the first `i` letters of text1 and the first `j` of text2.
    int longestOf(const string& text1, const string& text2, int i, int j) {
        if (i == 0 || j == 0) return 0;
        if (text1[i - 1] == text2[j - 1]) {
            return longestOf(text1, text2, i - 1, j - 1) + 1;
        }
        return max(longestOf(text1, text2, i - 1, j),
                   longestOf(text1, text2, i, j - 1));
    }
};
