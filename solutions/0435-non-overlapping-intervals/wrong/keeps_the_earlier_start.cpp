// Bug:     at a clash it keeps the one that starts first, however late that
//          ends.
// Verdict: WA.

#include <algorithm>
#include <climits>
#include <vector>

using namespace std;

class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        int cancelled = 0, freeFrom = INT_MIN;
        for (const auto& interval : intervals) {
            if (interval[0] >= freeFrom) {
                freeFrom = interval[1];
            } else {
                ++cancelled;
            }
        }
        return cancelled;
    }
};
