// Bug:     the room is free only from time 0, so all that starts earlier is
//          cancelled.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end(),
             [](const auto& one, const auto& other) {
                 return one[1] < other[1];
             });
        int cancelled = 0, freeFrom = 0;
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
