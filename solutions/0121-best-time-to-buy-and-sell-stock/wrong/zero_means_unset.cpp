// Bug:     0 stands for "not bought yet", so a price of 0 is forgotten the next
//          day.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int lowest = 0;
        int best = 0;
        for (int price : prices) {
            if (lowest == 0 || price < lowest) lowest = price;
            best = max(best, price - lowest);
        }
        return best;
    }
};
