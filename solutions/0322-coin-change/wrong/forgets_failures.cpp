// Bug:     -1 means both "impossible" and "not yet known", so an impossible
//          total is searched again every time.
// Verdict: TLE.

#include <vector>

using namespace std;

class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        fewest.assign(amount + 1, -1);
        fewest[0] = 0;
        return fewestFor(coins, amount);
    }

private:
    vector<int> fewest;

    int fewestFor(const vector<int>& coins, int total) {
        if (fewest[total] != -1) return fewest[total];
        int best = -1;
        for (int coin : coins) {
            if (coin > total) continue;
            int rest = fewestFor(coins, total - coin);
            if (rest != -1 && (best == -1 || rest + 1 < best)) best = rest + 1;
        }
        return fewest[total] = best;
    }
};
