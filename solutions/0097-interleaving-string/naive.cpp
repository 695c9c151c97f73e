// Interleaving String by recursion on the last letter.
//
// Idea:   the last letter of s3 is the last of s1 or of s2. If both fit, try
//         both.
// Cost:   O(2^(m + n)) time, which is too slow. O(m + n) memory.

#include <string>

using namespace std;

class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        if (s1.size() + s2.size() != s3.size()) return false;
        return makes(s1, s2, s3, ssize(s1), ssize(s2));
    }

private:
    // Whether the first `i` letters of s1 and `j` of s2 make the start of s3.
    bool makes(const string& s1, const string& s2, const string& s3, int i,
               int j) {
        if (i + j == 0) return true;
        char last = s3[i + j - 1];
        bool byFirst = i > 0 && s1[i - 1] == last;
        bool bySecond = j > 0 && s2[j - 1] == last;
        return (byFirst && makes(s1, s2, s3, i - 1, j)) ||
               (bySecond && makes(s1, s2, s3, i, j - 1));
    }
};
