// Bug:     s3 is refused if it is too short, but not if it is too long.
// Verdict: WA.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        if (s1.size() + s2.size() > s3.size()) return false;
        vector<vector<int>> makes(s1.size() + 1, vector<int>(s2.size() + 1));
        makes[0][0] = true;
        for (int i = 0; i <= ssize(s1); ++i) {
            for (int j = 0; j <= ssize(s2); ++j) {
                if (i + j == 0) continue;
                char last = s3[i + j - 1];
                bool byFirst = i > 0 && s1[i - 1] == last;
                bool bySecond = j > 0 && s2[j - 1] == last;
                makes[i][j] = (byFirst && makes[i - 1][j]) ||
                              (bySecond && makes[i][j - 1]);
            }
        }
        return makes[s1.size()][s2.size()];
    }
};
