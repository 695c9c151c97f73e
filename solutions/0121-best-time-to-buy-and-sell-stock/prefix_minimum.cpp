// Best Time to Buy and Sell Stock with a table of lowest prices.
//
// Idea:   whoever sells on a day should have bought at the lowest price up to
//         it.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, a table takes the place of the inner loop.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        vector<int> lowest = prices;
        int best = 0;
        for (int day = 1; day < ssize(prices); ++day) {
            lowest[day] = min(lowest[day - 1], prices[day]);
            best = max(best, prices[day] - lowest[day]);
        }
        return best;
    }
};
