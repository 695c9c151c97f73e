// Bug:     upper_bound puts a number after its equal, as if that were a rise.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> ends;
        for (int number : nums) {
            auto place = upper_bound(ends.begin(), ends.end(), number);
            if (place == ends.end()) {
                ends.push_back(number);
            } else {
                *place = number;
            }
        }
        return ssize(ends);
    }
};
