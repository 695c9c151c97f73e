// Bug:     the loop ends at the first coin that is too large, as if the coins
//          were sorted.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        for (int coin : coins) {
            if (coin > amount) break;
            for (int total = coin; total <= amount; ++total) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
};
