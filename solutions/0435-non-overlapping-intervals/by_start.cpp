// Non-overlapping Intervals by settling each clash at once.
//
// Idea:   of two that clash, the one that ends sooner leaves more room.
// Cost:   O(n log n) time. O(log n) memory, for the sort.
// Change: from table.cpp, only the best schedule so far is kept, and of that
//         only its end.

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
                freeFrom = min(freeFrom, interval[1]);
            }
        }
        return cancelled;
    }
};
