// Bug:     the answer fits an int, but the counts of other totals need not.
// Verdict: RE, for signed overflow.

#include <vector>

using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        vector<int> ways(amount + 1);
        ways[0] = 1;
        for (int coin : coins) {
            for (int total = coin; total <= amount; ++total) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
};
