// Bug:     the count for two stairs is written even when there is only one.
// Verdict: RE, at n = 1.

#include <vector>

using namespace std;

class Solution {
public:
    int climbStairs(int n) {
        vector<int> ways(n + 1);
        ways[1] = 1;
        ways[2] = 2;
        for (int stair = 3; stair <= n; ++stair) {
            ways[stair] = ways[stair - 1] + ways[stair - 2];
        }
        return ways[n];
    }
};
