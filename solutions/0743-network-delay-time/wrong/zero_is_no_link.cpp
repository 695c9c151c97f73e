// Bug:     the matrix uses 0 for "no link", and so loses the links that take no
//          time.
// Verdict: WA.

#include <algorithm>
#include <climits>
#include <vector>

using namespace std;

class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<int>> delay(n + 1, vector<int>(n + 1));
        for (const auto& link : times) delay[link[0]][link[1]] = link[2];
        vector<int> arrival(n + 1, INT_MAX);
        arrival[k] = 0;
        for (int round = 1; round < n; ++round) {
            for (int from = 1; from <= n; ++from) {
                for (int to = 1; to <= n; ++to) {
                    if (arrival[from] == INT_MAX || delay[from][to] == 0)
                        continue;
                    arrival[to] =
                        min(arrival[to], arrival[from] + delay[from][to]);
                }
            }
        }
        int last = *max_element(arrival.begin() + 1, arrival.end());
        return last == INT_MAX ? -1 : last;
    }
};
