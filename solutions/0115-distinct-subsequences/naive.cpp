// Distinct Subsequences by recursion on the last letter of s.
//
// Idea:   that letter is crossed out, or, if it matches, kept as the last of t.
// Cost:   O(2^m) time, which is too slow. O(m) memory.

#include <string>

using namespace std;

class Solution {
public:
    int numDistinct(string s, string t) {
        return waysOf(s, t, ssize(s), ssize(t));
    }

private:
    // The ways for the first `i` letters of s to spell the first `j` of t.
    int waysOf(const string& s, const string& t, int i, int j) {
        if (j == 0) return 1;
        if (i < j) return 0;
        int total = waysOf(s, t, i - 1, j);
        if (s[i - 1] == t[j - 1]) total += waysOf(s, t, i - 1, j - 1);
        return total;
    }
};
