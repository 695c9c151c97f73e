// Min Cost Climbing Stairs by recursion that remembers.
//
// Idea:   the cheapest way to a stair does not depend on what follows it.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, a cost is stored when it is first found.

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
    static constexpr int kUnknown = -1;
    vector<int> cheapest;

    // The least paid before arriving at this stair.
    int cheapestTo(const vector<int>& cost, int stair) {
        if (stair <= 1) return 0;
        if (cheapest[stair] != kUnknown) return cheapest[stair];
        int byOne = cheapestTo(cost, stair - 1) + cost[stair - 1];
        int byTwo = cheapestTo(cost, stair - 2) + cost[stair - 2];
        return cheapest[stair] = min(byOne, byTwo);
    }
};
