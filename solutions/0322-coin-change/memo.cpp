// Coin Change by recursion that remembers.
//
// Idea:   what is left to do depends only on the total, not on the coins that
//         led to it.
// Cost:   O(k * n) time for k coins and an amount of n. O(n) memory.
// Change: from naive.cpp, a result is stored when it is first found, even if it
//         is "never".

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        fewest.assign(amount + 1, kUnknown);
        int needed = fewestFor(coins, amount);
        return needed == kNever ? -1 : needed;
    }

private:
    static constexpr int kNever = 10'001;  // more than any real answer
    static constexpr int kUnknown = -1;
    vector<int> fewest;

    int fewestFor(const vector<int>& coins, int total) {
        if (total == 0) return 0;
        if (fewest[total] != kUnknown) return fewest[total];
        int best = kNever;
        for (int coin : coins) {
            if (coin > total) continue;
            best = min(best, fewestFor(coins, total - coin) + 1);
        }
        return fewest[total] = best;
    }
};
