// Coin Change II by recursion that remembers.
//
// Idea:   a count depends only on the kinds still allowed, and the total.
// Cost:   O(k * n) time and memory, for k kinds and an amount of n.
// Change: from naive.cpp, a count is stored when it is first found.

#include <vector>

using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        ways.assign(coins.size() + 1, vector<int>(amount + 1, kUnknown));
        return waysOf(coins, ssize(coins), amount);
    }

private:
    static constexpr int kUnknown = -1;
    vector<vector<int>> ways;

    // The handfuls of the first `kinds` kinds that make `total`.
    int waysOf(const vector<int>& coins, int kinds, int total) {
        if (total == 0) return 1;
        if (total < 0 || kinds == 0) return 0;
        if (ways[kinds][total] != kUnknown) return ways[kinds][total];
        int without = waysOf(coins, kinds - 1, total);
        int with = waysOf(coins, kinds, total - coins[kinds - 1]);
        return ways[kinds][total] = without + with;
    }
};
