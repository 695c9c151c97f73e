// Bug:     the costs are summed from the top, starting at a third stair from
//          the end that may not exist.
// Verdict: RE, with two stairs.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        int stair = ssize(cost) - 3;
        do {
            cost[stair] += min(cost[stair + 1], cost[stair + 2]);
        } while (--stair >= 0);
        return min(cost[0], cost[1]);
    }
};
