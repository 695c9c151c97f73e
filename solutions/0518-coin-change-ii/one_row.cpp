// Coin Change II with a single row.
//
// Idea:   going upwards, the entry on the left already allows this coin, so it
//         can be used again and again.
// Cost:   O(k * n) time for k kinds and an amount of n. O(n) memory.
// Change: from table.cpp, each row is written over the one before.

#include <vector>

using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        // Unsigned, because a count that the answer never uses may overflow.
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        for (int coin : coins) {
            for (int total = coin; total <= amount; ++total) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
};
