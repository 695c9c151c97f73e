// Non-overlapping Intervals by always keeping the one that ends first.
//
// Idea:   the interval that ends first can begin a best schedule.
// Cost:   O(n log n) time. O(log n) memory, for the sort.
// Change: from by_start.cpp, the better of two always comes first, so no choice
//         is taken back.

#include <algorithm>
#include <climits>
#include <vector>

using namespace std;

class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end(),
             [](const auto& one, const auto& other) {
                 return one[1] < other[1];
             });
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
