// Bug:     there is one loop to see, but max_element reads all the later days
//          each time.
// Verdict: TLE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int best = 0;
        for (auto buy = prices.begin(); buy != prices.end(); ++buy) {
            best = max(best, *max_element(buy, prices.end()) - *buy);
        }
        return best;
    }
};
