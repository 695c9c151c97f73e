// Bug:     0 marks a result that is not yet known, but it is also the result
//          when nothing can be earned.
// Verdict: TLE.

#include <algorithm>
#include <array>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        best.assign(prices.size(), {kUnknown, kUnknown});
        return bestFrom(prices, 0, false);
    }

private:
    static constexpr int kUnknown = 0;
    vector<array<int, 2>> best;

    int bestFrom(const vector<int>& prices, int day, bool isHolding) {
        if (day >= ssize(prices)) return 0;
        if (best[day][isHolding] != kUnknown) return best[day][isHolding];
        int wait = bestFrom(prices, day + 1, isHolding);
        int trade = isHolding ? bestFrom(prices, day + 2, false) + prices[day]
                              : bestFrom(prices, day + 1, true) - prices[day];
        return best[day][isHolding] = max(wait, trade);
    }
};
