// Bug:     each cancelled interval is erased from the vector, which shifts all
//          that follow.
// Verdict: TLE.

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
        int cancelled = 0;
        for (int index = 1; index < ssize(intervals);) {
            if (intervals[index][0] >= intervals[index - 1][1]) {
                ++index;
            } else {
                intervals.erase(intervals.begin() + index);
                ++cancelled;
            }
        }
        return cancelled;
    }
};
