// Bug:     "no way" also stands for "not yet solved", so a state that leads
//          nowhere is searched again every time.
// Verdict: TLE.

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
        memo.assign(n, vector<int>(k + 2, kNoWay));
        int price = cheapest(src, dst, k + 1);
        return price == kNoWay ? -1 : price;
    }

private:
    static constexpr int kNoWay = 1'000'000'000;

    vector<vector<pair<int, int>>> departures;
    vector<vector<int>> memo;

    int cheapest(int city, int dst, int flightsLeft) {
        if (city == dst) return 0;
        if (flightsLeft == 0) return kNoWay;
        int& best = memo[city][flightsLeft];
        if (best != kNoWay) return best;

        for (auto [next, price] : departures[city]) {
            best = min(best, price + cheapest(next, dst, flightsLeft - 1));
        }
        return best;
    }
};
