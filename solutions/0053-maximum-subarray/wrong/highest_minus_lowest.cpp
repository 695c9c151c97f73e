// Bug:     it takes the lowest prefix sum from the highest, whichever comes
//          first.
// Verdict: WA.

#include <algorithm>
#include <climits>
#include <vector>

using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int prefix = 0;
        int lowest = 0;
        int highest = INT_MIN;
        for (int number : nums) {
            lowest = min(lowest, prefix);
            prefix += number;
            highest = max(highest, prefix);
        }
        return highest - lowest;
    }
};
