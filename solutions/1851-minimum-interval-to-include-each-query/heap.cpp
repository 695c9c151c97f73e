// Minimum Interval by a sweep with a heap.
//
// Idea:   going right, keep the intervals that have begun in a heap by size,
//         and drop those that have ended when they reach the top.
// Cost:   O((n + q) log(n + q)) time for n intervals and q queries. O(n + q)
//         memory.
// Change: from smallest_first.cpp, both lists go by position, so a heap is
//         enough and no search tree is needed.

#include <algorithm>
#include <functional>
#include <numeric>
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
        vector<int> order(queries.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(),
             [&](int one, int other) { return queries[one] < queries[other]; });
        using Entry = pair<int, int>;  // size, right end
        priority_queue<Entry, vector<Entry>, greater<>> begun;
        vector<int> sizes(queries.size(), -1);
        auto next = intervals.begin();
        for (int index : order) {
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
