// Regular Expression Matching by recursion that remembers.
//
// Idea:   a success ends the search, so a pair of indices that is met again has
//         already failed.
// Cost:   O(m * n) time. O(m * n) memory.
// Change: from naive.cpp, each pair is searched only once.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool isMatch(string s, string p) {
        wasTried.assign(s.size() + 1, vector<int>(p.size()));
        return matches(s, p, 0, 0);
    }

private:
    vector<vector<int>> wasTried;

    // Whether s from index `i` on matches p from index `j` on.
    bool matches(const string& s, const string& p, int i, int j) {
        if (j == ssize(p)) return i == ssize(s);
        if (wasTried[i][j]) return false;
        wasTried[i][j] = true;
        bool fits = i < ssize(s) && (p[j] == '.' || p[j] == s[i]);
        if (j + 1 < ssize(p) && p[j + 1] == '*') {
            return matches(s, p, i, j + 2) || (fits && matches(s, p, i + 1, j));
        }
        return fits && matches(s, p, i + 1, j + 1);
    }
};
