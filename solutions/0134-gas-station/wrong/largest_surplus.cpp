// Bug:     it starts at the station that gains most, which may be followed by a
//          larger loss.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        int start = 0;
        int total = 0;
        for (int station = 0; station < ssize(gas); ++station) {
            int gain = gas[station] - cost[station];
            total += gain;
            if (gain > gas[start] - cost[start]) start = station;
        }
        return total >= 0 ? start : -1;
    }
};
