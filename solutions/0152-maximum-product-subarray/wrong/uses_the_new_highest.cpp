// Bug:     the lowest product is computed from the highest after that was
//          updated.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProduct(vector<int>& nums) {
        double best = nums[0];
        double highest = 1;
        double lowest = 1;
        for (double number : nums) {
            highest = max({number, highest * number, lowest * number});
            lowest = min({number, highest * number, lowest * number});
            best = max(best, highest);
        }
        return best;
    }
};
