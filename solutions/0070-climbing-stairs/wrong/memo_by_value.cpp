// Bug:     each call gets its own copy of the memo, so nothing is remembered.
// Verdict: TLE.

#include <vector>

using namespace std;

class Solution {
public:
    int climbStairs(int n) {
        vector<int> ways(n + 1, kUnknown);
        return waysTo(n, ways);
    }

private:
    static constexpr int kUnknown = -1;

    int waysTo(int stair, vector<int> ways) {
        if (stair <= 1) return 1;
        if (ways[stair] == kUnknown) {
            ways[stair] = waysTo(stair - 1, ways) + waysTo(stair - 2, ways);
        }
        return ways[stair];
    }
};
