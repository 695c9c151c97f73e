// Interleaving String with a single row.
//
// Idea:   until it is overwritten, an entry holds the answer from the row
//         above.
// Cost:   O(m * n) time. O(n) memory.
// Change: from table.cpp, each row is written over the one before.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        if (s1.size() + s2.size() != s3.size()) return false;
        vector<int> makes(s2.size() + 1);
        makes[0] = true;
        for (int i = 0; i <= ssize(s1); ++i) {
            for (int j = 0; j <= ssize(s2); ++j) {
                if (i + j == 0) continue;
                char last = s3[i + j - 1];
                bool byFirst = i > 0 && s1[i - 1] == last;
                bool bySecond = j > 0 && s2[j - 1] == last;
                makes[j] = (byFirst && makes[j]) || (bySecond && makes[j - 1]);
            }
        }
        return makes[s2.size()];
    }
};
