// Coin Change by recursion on the last coin.
//
// Idea:   whichever coin is last, the others are a best way to make the rest.
// Cost:   O(k^n) time for k coins and an amount of n, which is too slow. O(n)
//         memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        int needed = fewestFor(coins, amount);
        return needed == kNever ? -1 : needed;
    }

private:
    static constexpr int kNever = 10'001;  // more than any real answer

    int fewestFor(const vector<int>& coins, int total) {
        if (total == 0) return 0;
        int best = kNever;
        for (int coin : coins) {
            if (coin > total) continue;
            best = min(best, fewestFor(coins, total - coin) + 1);
        }
        return best;
    }
};
