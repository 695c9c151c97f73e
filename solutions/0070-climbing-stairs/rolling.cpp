// Climbing Stairs with two variables.
//
// Idea:   a count is needed only by the next two stairs.
// Cost:   O(n) time. O(1) memory.
// Change: from table.cpp, only the last two entries are kept.

class Solution {
public:
    int climbStairs(int n) {
        int twoBack = 1;
        int oneBack = 1;
        for (int stair = 2; stair <= n; ++stair) {
            int ways = oneBack + twoBack;
            twoBack = oneBack;
            oneBack = ways;
        }
        return oneBack;
    }
};
