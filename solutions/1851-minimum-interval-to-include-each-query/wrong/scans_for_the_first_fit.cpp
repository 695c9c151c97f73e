// Bug:     with the intervals sorted by size it stops at the first fit, but
//          that may come after most of them.
// Verdict: TLE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals,
                            vector<int>& queries) {
        sort(intervals.begin(), intervals.end(),
             [](const auto& one, const auto& other) {
                 return one[1] - one[0] < other[1] - other[0];
             });
        vector<int> sizes(queries.size(), -1);
        for (int index = 0; index < ssize(queries); ++index) {
            int query = queries[index];
            for (const auto& interval : intervals) {
                if (query < interval[0] || interval[1] < query) continue;
                sizes[index] = interval[1] - interval[0] + 1;
                break;
            }
        }
        return sizes;
    }
};
