// Bug:     the row is updated from the left, so one letter of s can stand for
//          two neighbours in t.
// Verdict: WA, when t has a double letter.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int numDistinct(string s, string t) {
        vector<unsigned> ways(t.size() + 1);
        ways[0] = 1;
        for (char letter : s) {
            for (int j = 1; j <= ssize(t); ++j) {
                if (letter == t[j - 1]) ways[j] += ways[j - 1];
            }
        }
        return ways[t.size()];
    }
};
