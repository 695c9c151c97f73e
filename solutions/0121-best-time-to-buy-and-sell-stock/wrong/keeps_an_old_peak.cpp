// Bug:     the highest price after an earlier purchase is kept when a lower one
//          is found, and so is sold before it is bought.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int lowest = prices[0];
        int highest = 0;
        for (int price : prices) {
            if (price > lowest) highest = max(highest, price);
            lowest = min(lowest, price);
        }
        return max(0, highest - lowest);
    }
};
