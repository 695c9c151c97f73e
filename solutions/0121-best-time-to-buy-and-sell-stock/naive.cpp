// Best Time to Buy and Sell Stock by trying every trade.
//
// Idea:   pair each day to sell with each earlier day to buy.
// Cost:   O(n^2) time. O(1) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int best = 0;
        for (int day = 0; day < ssize(prices); ++day) {
            for (int earlier = 0; earlier < day; ++earlier) {
                best = max(best, prices[day] - prices[earlier]);
            }
        }
        return best;
    }
};
