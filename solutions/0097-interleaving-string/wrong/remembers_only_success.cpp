// Bug:     in a memo of flags, false also means "not yet known", so a failure
//          is never remembered.
// Verdict: TLE.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        if (s1.size() + s2.size() != s3.size()) return false;
        works.assign(s1.size() + 1, vector<int>(s2.size() + 1));
        return makes(s1, s2, s3, ssize(s1), ssize(s2));
    }

private:
    vector<vector<int>> works;

    bool makes(const string& s1, const string& s2, const string& s3, int i,
               int j) {
        if (i + j == 0) return true;
        if (works[i][j]) return true;
        char last = s3[i + j - 1];
        bool byFirst = i > 0 && s1[i - 1] == last;
        bool bySecond = j > 0 && s2[j - 1] == last;
        return works[i][j] = (byFirst && makes(s1, s2, s3, i - 1, j)) ||
                             (bySecond && makes(s1, s2, s3, i, j - 1));
    }
};
