// Bug:     the search starts with a share bought on day 0, though a later day
//          may be cheaper.
// Verdict: WA.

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
        return max(0, holding[1] - prices[0]);
    }
};
