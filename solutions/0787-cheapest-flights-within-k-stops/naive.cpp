// Cheapest Flights by trying every trip.
//
// Idea:   take each flight out of this city, and go on with one flight fewer.
// Cost:   exponential time. O(n + E) memory, for E flights.

#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst,
                          int k) {
        departures.assign(n, {});
        for (const auto& flight : flights) {
            departures[flight[0]].emplace_back(flight[1], flight[2]);
        }
        int price = cheapest(src, dst, k + 1);
        return price == kNoWay ? -1 : price;
    }

private:
    static constexpr int kNoWay = 1'000'000'000;  // leaves room to add a price
    vector<vector<pair<int, int>>> departures;

    int cheapest(int city, int dst, int flightsLeft) {
        if (city == dst) return 0;
        if (flightsLeft == 0) return kNoWay;
        int best = kNoWay;
        for (auto [next, price] : departures[city]) {
            best = min(best, price + cheapest(next, dst, flightsLeft - 1));
        }
        return best;
    }
};
