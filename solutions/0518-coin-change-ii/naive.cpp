// Coin Change II by settling one kind of coin at a time.
//
// Idea:   a handful has none of the last kind, or one that can be taken away.
// Cost:   exponential time, which is too slow. O(k + n) memory for k kinds and
//         an amount of n.

#include <vector>

using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        return waysOf(coins, ssize(coins), amount);
    }

private:
    // The handfuls of the first `kinds` kinds that make `total`.
    int waysOf(const vector<int>& coins, int kinds, int total) {
        if (total == 0) return 1;
        if (total < 0 || kinds == 0) return 0;
        int without = waysOf(coins, kinds - 1, total);
        int with = waysOf(coins, kinds, total - coins[kinds - 1]);
        return without + with;
    }
};
