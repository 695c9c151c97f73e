// Bug:     the new interval is added only in front of a later one, so it is
//          lost when it belongs last.
// Verdict: WA.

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
        if (next != intervals.end()) merged.push_back({start, end});
        for (; next != intervals.end(); ++next) merged.push_back(*next);
        return merged;
    }
};
