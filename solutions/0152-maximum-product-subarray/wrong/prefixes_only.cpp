// Bug:     a product starts afresh only after a zero, but the best one may
//          start after a negative number.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = nums[0];
        int product = 1;
        for (int number : nums) {
            product *= number;
            best = max({best, product, number});
            if (product == 0) product = 1;
        }
        return best;
    }
};
