// Climbing Stairs from the floor up.
//
// Idea:   in rising order, both counts that a stair needs are already known.
// Cost:   O(n) time. O(n) memory.
// Change: from memo.cpp, a loop takes the place of the recursion.

#include <vector>

using namespace std;

class Solution {
public:
    int climbStairs(int n) {
        vector<int> ways(n + 1);
        ways[0] = ways[1] = 1;
        for (int stair = 2; stair <= n; ++stair) {
            ways[stair] = ways[stair - 1] + ways[stair - 2];
        }
        return ways[n];
    }
};
