// Bug:     only the even and the odd houses are compared, but it can pay to
//          skip two in a row.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        int totals[2] = {};
        for (int house = 0; house < ssize(nums); ++house) {
            totals[house % 2] += nums[house];
        }
        return max(totals[0], totals[1]);
    }
};
