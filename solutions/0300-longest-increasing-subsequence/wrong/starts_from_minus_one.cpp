// Bug:     -1 stands for the end of the empty subsequence, but the numbers may
//          be lower.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> ends = {-1};
        for (int number : nums) {
            auto place = lower_bound(ends.begin(), ends.end(), number);
            if (place == ends.end()) {
                ends.push_back(number);
            } else {
                *place = number;
            }
        }
        return ssize(ends) - 1;
    }
};
