// Min Cost Climbing Stairs with two variables.
//
// Idea:   a cost is needed only by the next two stairs.
// Cost:   O(n) time. O(1) memory.
// Change: from table.cpp, only the last two entries are kept.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        int twoBack = 0;
        int oneBack = 0;
        for (int stair = 2; stair <= ssize(cost); ++stair) {
            int byOne = oneBack + cost[stair - 1];
            int byTwo = twoBack + cost[stair - 2];
            twoBack = oneBack;
            oneBack = min(byOne, byTwo);
        }
        return oneBack;
    }
};
