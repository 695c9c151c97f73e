// Stock with Cooldown by recursion that remembers.
//
// Idea:   the future depends only on the day, and on whether a share is held.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, a result is stored when it is first found.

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
    static constexpr int kUnknown = -1;  // waiting never earns less than 0
    vector<array<int, 2>> best;

    // The most that can still be earned from this day on.
    int bestFrom(const vector<int>& prices, int day, bool isHolding) {
        if (day >= ssize(prices)) return 0;
        if (best[day][isHolding] != kUnknown) return best[day][isHolding];
        int wait = bestFrom(prices, day + 1, isHolding);
        int trade = isHolding ? bestFrom(prices, day + 2, false) + prices[day]
                              : bestFrom(prices, day + 1, true) - prices[day];
        return best[day][isHolding] = max(wait, trade);
    }
};
