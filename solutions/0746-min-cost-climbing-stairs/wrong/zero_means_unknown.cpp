// Bug:     0 marks a cost that is not yet known, but it is also the cost of
//          free stairs.
// Verdict: TLE, when all are free.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        cheapest.assign(cost.size() + 1, kUnknown);
        return cheapestTo(cost, ssize(cost));
    }

private:
    static constexpr int kUnknown = 0;
    vector<int> cheapest;

    int cheapestTo(const vector<int>& cost, int stair) {
        if (stair <= 1) return 0;
        if (cheapest[stair] != kUnknown) return cheapest[stair];
        int byOne = cheapestTo(cost, stair - 1) + cost[stair - 1];
        int byTwo = cheapestTo(cost, stair - 2) + cost[stair - 2];
        return cheapest[stair] = min(byOne, byTwo);
    }
};
