// Coin Change II with a row for each kind of coin.
//
// Idea:   an entry adds the one above it to the one that is a coin to its left.
// Cost:   O(k * n) time and memory, for k kinds and an amount of n.
// Change: from memo.cpp, two loops take the place of the recursion.

#include <vector>

using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        // Unsigned, because a count that the answer never uses may overflow.
        vector<vector<unsigned>> ways(coins.size() + 1);
        ways[0].resize(amount + 1);
        ways[0][0] = 1;
        for (int kinds = 1; kinds <= ssize(coins); ++kinds) {
            int coin = coins[kinds - 1];
            ways[kinds] = ways[kinds - 1];
            for (int total = coin; total <= amount; ++total) {
                ways[kinds][total] += ways[kinds][total - coin];
            }
        }
        return ways.back()[amount];
    }
};
