// Min Cost Climbing Stairs from the bottom up.
//
// Idea:   cheapest[i] is the least paid before arriving at stair i, and needs
//         only lower entries.
// Cost:   O(n) time. O(n) memory.
// Change: from memo.cpp, a loop takes the place of the recursion.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        vector<int> cheapest(cost.size() + 1);
        for (int stair = 2; stair <= ssize(cost); ++stair) {
            int byOne = cheapest[stair - 1] + cost[stair - 1];
            int byTwo = cheapest[stair - 2] + cost[stair - 2];
            cheapest[stair] = min(byOne, byTwo);
        }
        return cheapest.back();
    }
};
