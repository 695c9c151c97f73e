// Top K Frequent Elements with a heap of k.
//
// Idea:   hold the best k so far with the weakest on top, and drop it whenever
//         there is one too many.
// Cost:   O(n + d log k) time for d different values. O(d) memory.
// Change: from sorting.cpp, only k values are ever kept in order.

#include <functional>
#include <queue>
#include <unordered_map>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> countOf;
        for (int value : nums) ++countOf[value];

        using Entry = pair<int, int>;  // count, value
        priority_queue<Entry, vector<Entry>, greater<>> ranked;
        for (auto [value, count] : countOf) {
            ranked.emplace(count, value);
            if (ssize(ranked) > k) ranked.pop();
        }

        vector<int> top;
        for (; !ranked.empty(); ranked.pop())
            top.push_back(ranked.top().second);
        return top;
    }
};
