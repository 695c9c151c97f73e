// Bug:     it marks only the current path, so a machine is explored again for
//          every way to it.
// Verdict: TLE.

#include <algorithm>
#include <climits>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        links.resize(n + 1);
        for (const auto& link : times) {
            links[link[0]].emplace_back(link[1], link[2]);
        }
        arrival.assign(n + 1, INT_MAX);
        isOnPath.assign(n + 1, false);
        send(k, 0);
        int last = *max_element(arrival.begin() + 1, arrival.end());
        return last == INT_MAX ? -1 : last;
    }

private:
    vector<vector<pair<int, int>>> links;
    vector<int> arrival;
    vector<bool> isOnPath;

    void send(int from, int now) {
        if (isOnPath[from]) return;
        arrival[from] = min(arrival[from], now);
        isOnPath[from] = true;
        for (auto [to, delay] : links[from]) send(to, now + delay);
        isOnPath[from] = false;
    }
};
