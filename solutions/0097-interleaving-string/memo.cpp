// Interleaving String by recursion that remembers.
//
// Idea:   a success ends the search, so a pair of lengths that is met again has
//         already failed.
// Cost:   O(m * n) time. O(m * n) memory.
// Change: from naive.cpp, each pair is searched only once.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        if (s1.size() + s2.size() != s3.size()) return false;
        wasTried.assign(s1.size() + 1, vector<int>(s2.size() + 1));
        return makes(s1, s2, s3, ssize(s1), ssize(s2));
    }

private:
    vector<vector<int>> wasTried;

    // Whether the first `i` letters of s1 and `j` of s2 make the start of s3.
    bool makes(const string& s1, const string& s2, const string& s3, int i,
               int j) {
        if (i + j == 0) return true;
        if (wasTried[i][j]) return false;
        wasTried[i][j] = true;
        char last = s3[i + j - 1];
        bool byFirst = i > 0 && s1[i - 1] == last;
        bool bySecond = j > 0 && s2[j - 1] == last;
        return (byFirst && makes(s1, s2, s3, i - 1, j)) ||
               (bySecond && makes(s1, s2, s3, i, j - 1));
    }
};
