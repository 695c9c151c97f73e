// Bug:     0 marks a count that is not yet known, but it is also the count of
//          an impossible total.
// Verdict: TLE.

#include <vector>

using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        ways.assign(coins.size() + 1, vector<int>(amount + 1, kUnknown));
        return waysOf(coins, ssize(coins), amount);
    }

private:
    static constexpr int kUnknown = 0;
    vector<vector<int>> ways;

    int waysOf(const vector<int>& coins, int kinds, int total) {
        if (total == 0) return 1;
        if (total < 0 || kinds == 0) return 0;
        if (ways[kinds][total] != kUnknown) return ways[kinds][total];
        int without = waysOf(coins, kinds - 1, total);
        int with = waysOf(coins, kinds, total - coins[kinds - 1]);
        return ways[kinds][total] = without + with;
    }
};
