// Bug:     the lowest earlier prefix sum is searched for afresh at every index.
// Verdict: TLE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        vector<int> prefixes = {0};
        int best = nums[0];
        for (int number : nums) {
            const int prefix = prefixes.back() + number;
            best = max(best, prefix - *ranges::min_element(prefixes));
            prefixes.push_back(prefix);
        }
        return best;
    }
};
