// Bug:     0 marks a count that is not yet known, but it is also the count when
//          there is no way.
// Verdict: TLE.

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
    static constexpr int kUnknown = 0;
    vector<vector<int>> ways;

    int waysOf(const string& s, const string& t, int i, int j) {
        if (j == 0) return 1;
        if (i < j) return 0;
        if (ways[i][j] != kUnknown) return ways[i][j];
        int total = waysOf(s, t, i - 1, j);
        if (s[i - 1] == t[j - 1]) total += waysOf(s, t, i - 1, j - 1);
        return ways[i][j] = total;
    }
};
