// Bug:     one cost fits in a short, but a total of hundreds does not.
// Verdict: WA, on long staircases.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        vector<short> cheapest(cost.size() + 1);
        for (int stair = 2; stair <= ssize(cost); ++stair) {
            int byOne = cheapest[stair - 1] + cost[stair - 1];
            int byTwo = cheapest[stair - 2] + cost[stair - 2];
            cheapest[stair] = min(byOne, byTwo);
        }
        return cheapest.back();
    }
};
