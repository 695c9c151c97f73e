// Bug:     the table is filled forwards, and a total plus a huge coin
//          overflows.
// Verdict: RE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        vector<int> fewest(amount + 1, kNever);
        fewest[0] = 0;
        for (int total = 0; total < amount; ++total) {
            for (int coin : coins) {
                int next = total + coin;
                if (next > amount) continue;
                fewest[next] = min(fewest[next], fewest[total] + 1);
            }
        }
        return fewest[amount] == kNever ? -1 : fewest[amount];
    }

private:
    static constexpr int kNever = 10'001;
};
