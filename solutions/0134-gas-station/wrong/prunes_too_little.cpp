// Bug:     it checks the totals and skips stations that gain nothing, but still
//          drives from all the others.
// Verdict: TLE.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        if (accumulate(gas.begin(), gas.end(), 0) <
            accumulate(cost.begin(), cost.end(), 0)) {
            return -1;
        }
        int count = ssize(gas);
        for (int start = 0; start < count; ++start) {
            if (count > 1 && gas[start] <= cost[start]) continue;
            int tank = 0;
            for (int step = 0; step < count && tank >= 0; ++step) {
                int station = (start + step) % count;
                tank += gas[station] - cost[station];
            }
            if (tank >= 0) return start;
        }
        return -1;
    }
};
