// Bug:     it always buys at the lowest price of all, which may come too late.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        auto buy = min_element(prices.begin(), prices.end());
        return *max_element(buy, prices.end()) - *buy;
    }
};
