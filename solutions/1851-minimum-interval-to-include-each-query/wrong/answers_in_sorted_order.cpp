// Bug:     the queries themselves are sorted, so the results come in the wrong
//          order.
// Verdict: WA.

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals,
                            vector<int>& queries) {
        sort(intervals.begin(), intervals.end(),
             [](const auto& one, const auto& other) {
                 return one[0] < other[0];
             });
        sort(queries.begin(), queries.end());
        using Entry = pair<int, int>;
        priority_queue<Entry, vector<Entry>, greater<>> begun;
        vector<int> sizes(queries.size(), -1);
        auto next = intervals.begin();
        for (int index = 0; index < ssize(queries); ++index) {
            int query = queries[index];
            for (; next != intervals.end() && next->front() <= query; ++next) {
                begun.emplace(next->back() - next->front() + 1, next->back());
            }
            while (!begun.empty() && begun.top().second < query) begun.pop();
            if (!begun.empty()) sizes[index] = begun.top().first;
        }
        return sizes;
    }
};
