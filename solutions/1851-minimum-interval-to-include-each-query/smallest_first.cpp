// Minimum Interval by taking the smallest intervals first.
//
// Idea:   the first interval to hold a query is then its answer, and the query
//         can be struck off.
// Cost:   O((n + q) log(n + q)) time for n intervals and q queries. O(q)
//         memory.
// Change: from naive.cpp, an interval looks only at the queries that it
//         answers.

#include <algorithm>
#include <set>
#include <utility>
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
        set<pair<int, int>> open;  // value, index
        for (int index = 0; index < ssize(queries); ++index) {
            open.emplace(queries[index], index);
        }
        vector<int> sizes(queries.size(), -1);
        for (const auto& interval : intervals) {
            auto query = open.lower_bound({interval[0], 0});
            while (query != open.end() && query->first <= interval[1]) {
                sizes[query->second] = interval[1] - interval[0] + 1;
                query = open.erase(query);
            }
        }
        return sizes;
    }
};
