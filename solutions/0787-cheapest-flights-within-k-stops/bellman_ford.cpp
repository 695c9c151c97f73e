// Cheapest Flights by k + 1 rounds of Bellman-Ford.
//
// Idea:   after r rounds, each city has its lowest price within r flights.
// Cost:   O(k * (n + E)) time for E flights. O(n) memory.
// Change: from memo.cpp, the table is filled forwards, and only its last row is
//         kept.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst,
                          int k) {
        vector<int> cheapest(n, kNoWay);
        cheapest[src] = 0;
        for (int round = 0; round <= k; ++round) {
            const vector<int> before = cheapest;
            for (const auto& flight : flights) {
                int from = flight[0], to = flight[1], price = flight[2];
                cheapest[to] = min(cheapest[to], before[from] + price);
            }
        }
        return cheapest[dst] == kNoWay ? -1 : cheapest[dst];
    }

private:
    static constexpr int kNoWay = 1'000'000'000;  // leaves room to add a price
};
