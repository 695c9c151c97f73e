// Bug:     the counts are kept modulo 10^9 + 7 to stop the overflow, but an
//          answer may be larger than that.
// Verdict: WA.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int numDistinct(string s, string t) {
        vector<unsigned> ways(t.size() + 1);
        ways[0] = 1;
        for (char letter : s) {
            for (int j = ssize(t); j >= 1; --j) {
                if (letter == t[j - 1]) {
                    ways[j] = (ways[j] + ways[j - 1]) % 1'000'000'007;
                }
            }
        }
        return ways[t.size()];
    }
};
