// Bug:     the answer fits an int, but the counts for beginnings of t need not
//          fit even a long long.
// Verdict: RE, for signed overflow.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int numDistinct(string s, string t) {
        vector<long long> ways(t.size() + 1);
        ways[0] = 1;
        for (char letter : s) {
            for (int j = ssize(t); j >= 1; --j) {
                if (letter == t[j - 1]) ways[j] += ways[j - 1];
            }
        }
        return ways[t.size()];
    }
};
