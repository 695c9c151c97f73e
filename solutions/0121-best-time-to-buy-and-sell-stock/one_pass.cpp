// Best Time to Buy and Sell Stock in one pass.
//
// Idea:   carry the lowest price so far, and try selling on each day.
// Cost:   O(n) time. O(1) memory.
// Change: from prefix_minimum.cpp, only the table's latest entry is kept.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int lowest = prices[0];
        int best = 0;
        for (int price : prices) {
            lowest = min(lowest, price);
            best = max(best, price - lowest);
        }
        return best;
    }
};
