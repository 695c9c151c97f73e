// Bug:     Dijkstra's algorithm finishes a city at its lowest price, and drops
//          a dearer way there that has flights to spare.
// Verdict: WA.

#include <functional>
#include <queue>
#include <tuple>
#include <vector>

using namespace std;

class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst,
                          int k) {
        using Entry = tuple<int, int, int>;  // total, city, flights left
        priority_queue<Entry, vector<Entry>, greater<>> waiting;
        vector<bool> isFinished(n);
        waiting.emplace(0, src, k + 1);
        while (!waiting.empty()) {
            auto [total, city, flightsLeft] = waiting.top();
            waiting.pop();
            if (city == dst) return total;
            if (isFinished[city]) continue;
            isFinished[city] = true;
            if (flightsLeft == 0) continue;
            for (const auto& flight : flights) {
                if (flight[0] != city) continue;
                waiting.emplace(total + flight[2], flight[1], flightsLeft - 1);
            }
        }
        return -1;
    }
};
