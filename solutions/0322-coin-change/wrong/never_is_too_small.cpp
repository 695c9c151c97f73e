// Bug:     10,000 stands for "impossible", but that many ones are a real
//          answer.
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
                if (coin > total) continue;
                fewest[total] = min(fewest[total], fewest[total - coin] + 1);
            }
        }
        return fewest[amount] == kNever ? -1 : fewest[amount];
    }

private:
    static constexpr int kNever = 10'000;
};
