// Bug:     a round reads prices that it has just written, and so may take
//          several flights.
// Verdict: WA.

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
            for (const auto& flight : flights) {
                int from = flight[0], to = flight[1], price = flight[2];
                cheapest[to] = min(cheapest[to], cheapest[from] + price);
            }
        }
        return cheapest[dst] == kNoWay ? -1 : cheapest[dst];
    }

private:
    static constexpr int kNoWay = 1'000'000'000;
};
