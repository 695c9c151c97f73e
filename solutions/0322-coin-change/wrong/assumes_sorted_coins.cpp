// Bug:     the loop ends at the first coin that is too large, as if the coins
//          were sorted.
// Verdict: WA.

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
                if (coin > total) break;
                fewest[total] = min(fewest[total], fewest[total - coin] + 1);
            }
        }
        return fewest[amount] == kNever ? -1 : fewest[amount];
    }

private:
    static constexpr int kNever = 10'001;
};
