// Network Delay Time by Dijkstra's algorithm.
//
// Idea:   the earliest arrival still waiting cannot be improved, so its links
//         need trying only once.
// Cost:   O(V + E log V) time for V machines and E links. O(V + E) memory.
// Change: from bellman_ford.cpp, a heap puts the links in the right order.

#include <algorithm>
#include <climits>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> links(n + 1);
        for (const auto& link : times) {
            links[link[0]].emplace_back(link[1], link[2]);
        }
        vector<int> arrival(n + 1, INT_MAX);
        arrival[k] = 0;
        using Entry = pair<int, int>;  // time, machine
        priority_queue<Entry, vector<Entry>, greater<>> waiting;
        waiting.emplace(0, k);
        while (!waiting.empty()) {
            auto [now, from] = waiting.top();
            waiting.pop();
            if (now > arrival[from]) continue;
            for (auto [to, delay] : links[from]) {
                if (now + delay >= arrival[to]) continue;
                arrival[to] = now + delay;
                waiting.emplace(arrival[to], to);
            }
        }
        int last = *max_element(arrival.begin() + 1, arrival.end());
        return last == INT_MAX ? -1 : last;
    }
};
