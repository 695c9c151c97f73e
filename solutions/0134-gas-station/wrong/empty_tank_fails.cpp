// Bug:     arriving with an empty tank counts as running dry.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        int start = 0;
        int tank = 0;
        int total = 0;
        for (int station = 0; station < ssize(gas); ++station) {
            total += gas[station] - cost[station];
            tank += gas[station] - cost[station];
            if (tank <= 0) {
                start = station + 1;
                tank = 0;
            }
        }
        return total >= 0 ? start : -1;
    }
};
