// Bug:     0 marks a result that is not yet known, but it is also the result
//          for strings that share nothing.
// Verdict: TLE.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        longest.assign(text1.size() + 1,
                       vector<int>(text2.size() + 1, kUnknown));
        return longestOf(text1, text2, ssize(text1), ssize(text2));
    }

private:
    static constexpr int kUnknown = 0;
    vector<vector<int>> longest;

    int longestOf(const string& text1, const string& text2, int i, int j) {
        if (i == 0 || j == 0) return 0;
        if (longest[i][j] != kUnknown) return longest[i][j];
        if (text1[i - 1] == text2[j - 1]) {
            return longest[i][j] = longestOf(text1, text2, i - 1, j - 1) + 1;
        }
        return longest[i][j] = max(longestOf(text1, text2, i - 1, j),
                                   longestOf(text1, text2, i, j - 1));
    }
};
