// Stock with Cooldown by waiting or trading on each day.
//
// Idea:   a purchase pays the price. A sale earns it, and skips a day.
// Cost:   O(2^n) time, which is too slow. O(n) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) { return bestFrom(prices, 0, false); }

private:
    // The most that can still be earned from this day on.
    int bestFrom(const vector<int>& prices, int day, bool isHolding) {
        if (day >= ssize(prices)) return 0;
        int wait = bestFrom(prices, day + 1, isHolding);
        int trade = isHolding ? bestFrom(prices, day + 2, false) + prices[day]
                              : bestFrom(prices, day + 1, true) - prices[day];
        return max(wait, trade);
    }
};
