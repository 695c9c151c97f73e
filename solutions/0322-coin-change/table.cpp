// Coin Change from zero up.
//
// Idea:   fewest[total] needs only the entries of smaller totals.
// Cost:   O(k * n) time for k coins and an amount of n. O(n) memory.
// Change: from memo.cpp, a loop takes the place of the recursion.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        vector<int> fewest(amount + 1, kNever);
        fewest[0] = 0;
        for (int total = 1; total <= amount; ++total) {
            for (int coin : coins) {
                if (coin > total) continue;
                fewest[total] = min(fewest[total], fewest[total - coin] + 1);
            }
        }
        return fewest[amount] == kNever ? -1 : fewest[amount];
    }

private:
    static constexpr int kNever = 10'001;  // more than any real answer
};
