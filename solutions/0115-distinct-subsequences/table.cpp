// Distinct Subsequences row by row.
//
// Idea:   ways[i][j] counts the ways for the first i letters of s to spell the
//         first j of t. It reads only the row above.
// Cost:   O(m * n) time. O(m * n) memory.
// Change: from memo.cpp, two loops take the place of the recursion.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int numDistinct(string s, string t) {
        // Unsigned, because a count that the answer never uses may overflow.
        vector<vector<unsigned>> ways(s.size() + 1);
        ways[0].resize(t.size() + 1);
        ways[0][0] = 1;
        for (int i = 1; i <= ssize(s); ++i) {
            ways[i] = ways[i - 1];
            for (int j = ssize(t); j >= 1; --j) {
                if (s[i - 1] == t[j - 1]) ways[i][j] += ways[i - 1][j - 1];
            }
        }
        return ways[s.size()][t.size()];
    }
};
