// Bug:     of the three states, only "has just sold" is returned, but the best
//          plan may end with a rest.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int holding = -prices[0];
        int sold = 0;
        int resting = 0;
        for (int price : prices) {
            int soldBefore = sold;
            sold = holding + price;
            holding = max(holding, resting - price);
            resting = max(resting, soldBefore);
        }
        return sold;
    }
};
