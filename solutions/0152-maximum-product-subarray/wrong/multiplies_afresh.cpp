// Bug:     each stretch is multiplied out from its start, which takes O(n^3).
// Verdict: TLE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = nums[0];
        for (int first = 0; first < ssize(nums); ++first) {
            for (int last = first; last < ssize(nums); ++last) {
                int product = 1;
                for (int index = first; index <= last; ++index) {
                    product *= nums[index];
                }
                best = max(best, product);
            }
        }
        return best;
    }
};
