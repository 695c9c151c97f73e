// Bug:     sorted by end, a long interval may meet several blocks, and only the
//          last is checked.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end(),
             [](const auto& one, const auto& other) {
                 return one[1] < other[1];
             });
        vector<vector<int>> merged;
        merged.reserve(intervals.size());
        for (const auto& interval : intervals) {
            if (merged.empty() || merged.back()[1] < interval[0]) {
                merged.push_back(interval);
            } else {
                merged.back() = {min(merged.back()[0], interval[0]),
                                 interval[1]};
            }
        }
        return merged;
    }
};
