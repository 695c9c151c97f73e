// Bug:     it goes over the links once, which is enough only if they are listed
//          in the order of travel.
// Verdict: WA.

#include <algorithm>
#include <climits>
#include <vector>

using namespace std;

class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<int> arrival(n + 1, INT_MAX);
        arrival[k] = 0;

        for (const auto& link : times) {
            int from = link[0], to = link[1], delay = link[2];
            if (arrival[from] == INT_MAX) continue;
            arrival[to] = min(arrival[to], arrival[from] + delay);
        }
        int last = *max_element(arrival.begin() + 1, arrival.end());
        return last == INT_MAX ? -1 : last;
    }
};
