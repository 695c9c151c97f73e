// Insert Interval in one pass.
//
// Idea:   the intervals that meet the new one stand together, between those
//         before it and those after it.
// Cost:   O(n) time. O(1) memory beside the answer.
// Change: from sorting.cpp, the order of the input is used, and not made again.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals,
                               vector<int>& newInterval) {
        vector<vector<int>> merged;
        merged.reserve(intervals.size() + 1);
        int start = newInterval[0], end = newInterval[1];
        auto next = intervals.begin();
        for (; next != intervals.end() && next->back() < start; ++next) {
            merged.push_back(*next);
        }
        for (; next != intervals.end() && next->front() <= end; ++next) {
            start = min(start, next->front());
            end = max(end, next->back());
        }
        merged.push_back({start, end});
        for (; next != intervals.end(); ++next) merged.push_back(*next);
        return merged;
    }
};
