// Bug:     from either start it steps on the cheaper of the next two stairs,
//          whatever lies beyond.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        return min(climb(cost, 0), climb(cost, 1));
    }

private:
    int climb(const vector<int>& cost, int stair) {
        int paid = cost[stair];
        while (stair + 2 < ssize(cost)) {
            stair += cost[stair + 1] < cost[stair + 2] ? 1 : 2;
            paid += cost[stair];
        }
        return paid;
    }
};
