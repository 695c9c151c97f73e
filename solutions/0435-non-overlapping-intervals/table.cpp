// Non-overlapping Intervals by dynamic programming.
//
// Idea:   the best schedule that ends with an interval is that interval after
//         the best one that fits before it.
// Cost:   O(n^2) time. O(n) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        vector<int> kept(intervals.size(), 1);
        for (int last = 0; last < ssize(intervals); ++last) {
            for (int before = 0; before < last; ++before) {
                if (intervals[before][1] > intervals[last][0]) continue;
                kept[last] = max(kept[last], kept[before] + 1);
            }
        }
        return static_cast<int>(intervals.size()) - ranges::max(kept);
    }
};
