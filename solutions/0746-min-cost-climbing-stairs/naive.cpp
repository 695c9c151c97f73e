// Min Cost Climbing Stairs by recursion on the last stride.
//
// Idea:   a stair is reached from one of the two below it, which is paid for on
//         leaving.
// Cost:   O(1.62^n) time, which is too slow. O(n) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        return cheapestTo(cost, ssize(cost));
    }

private:
    // The least paid before arriving at this stair.
    int cheapestTo(const vector<int>& cost, int stair) {
        if (stair <= 1) return 0;
        int byOne = cheapestTo(cost, stair - 1) + cost[stair - 1];
        int byTwo = cheapestTo(cost, stair - 2) + cost[stair - 2];
        return min(byOne, byTwo);
    }
};
