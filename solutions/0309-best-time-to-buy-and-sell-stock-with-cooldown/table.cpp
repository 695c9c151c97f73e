// Stock with Cooldown from the last day back.
//
// Idea:   each entry is the most that can still be earned from that day on, and
//         needs only later days.
// Cost:   O(n) time. O(n) memory.
// Change: from memo.cpp, a loop takes the place of the recursion.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        vector<int> free(prices.size() + 2);
        vector<int> holding(prices.size() + 1);
        for (int day = ssize(prices) - 1; day >= 0; --day) {
            int buy = holding[day + 1] - prices[day];
            int sell = free[day + 2] + prices[day];
            free[day] = max(free[day + 1], buy);
            holding[day] = max(holding[day + 1], sell);
        }
        return free[0];
    }
};
