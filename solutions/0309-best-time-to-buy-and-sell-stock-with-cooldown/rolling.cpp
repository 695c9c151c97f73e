// Stock with Cooldown with three variables.
//
// Idea:   a day reads only the next day's entries, and one from the day after.
// Cost:   O(n) time. O(1) memory.
// Change: from table.cpp, only those three entries are kept.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int free = 0;
        int freeLater = 0;  // a day after `free`
        int holding = 0;
        for (int day = ssize(prices) - 1; day >= 0; --day) {
            int buy = holding - prices[day];
            int sell = freeLater + prices[day];
            freeLater = free;
            free = max(free, buy);
            holding = max(holding, sell);
        }
        return free;
    }
};
