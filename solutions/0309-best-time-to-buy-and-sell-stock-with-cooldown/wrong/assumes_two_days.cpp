// Bug:     the tables are started from two days, and there may be only one.
// Verdict: RE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        vector<int> free(prices.size());
        vector<int> holding(prices.size());
        free[1] = max(0, prices[1] - prices[0]);
        holding[1] = -min(prices[0], prices[1]);
        for (int day = 2; day < ssize(prices); ++day) {
            free[day] = max(free[day - 1], holding[day - 1] + prices[day]);
            holding[day] = max(holding[day - 1], free[day - 2] - prices[day]);
        }
        return free.back();
    }
};
