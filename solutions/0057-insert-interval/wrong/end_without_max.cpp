// Bug:     the last interval absorbed sets the end, even if the new one reaches
//          further.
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
        for (; next != intervals.end() && next->front() <= newInterval[1];
             ++next) {
            start = min(start, next->front());
            end = next->back();
        }
        merged.push_back({start, end});
        for (; next != intervals.end(); ++next) merged.push_back(*next);
        return merged;
    }
};
