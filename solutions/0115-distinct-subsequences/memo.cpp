// Distinct Subsequences by recursion that remembers.
//
// Idea:   there are only m * n pairs of beginnings, so count each once.
// Cost:   O(m * n) time. O(m * n) memory.
// Change: from naive.cpp, a count is stored when it is first found.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int numDistinct(string s, string t) {
        ways.assign(s.size() + 1, vector<int>(t.size() + 1, kUnknown));
        return waysOf(s, t, ssize(s), ssize(t));
    }

private:
    static constexpr int kUnknown = -1;
    vector<vector<int>> ways;

    // The ways for the first `i` letters of s to spell the first `j` of t.
    int waysOf(const string& s, const string& t, int i, int j) {
        if (j == 0) return 1;
        if (i < j) return 0;
        if (ways[i][j] != kUnknown) return ways[i][j];
        int total = waysOf(s, t, i - 1, j);
        if (s[i - 1] == t[j - 1]) total += waysOf(s, t, i - 1, j - 1);
        return ways[i][j] = total;
    }
};
