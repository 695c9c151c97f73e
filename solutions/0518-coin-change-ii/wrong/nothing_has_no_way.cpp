// Bug:     an amount of 0 is answered as in Coin Change, but the empty handful
//          makes it.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        if (amount == 0) return 0;
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        for (int coin : coins) {
            for (int total = coin; total <= amount; ++total) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
};
