// Gas Station by skipping the starts that must fail.
//
// Idea:   if a drive runs dry, so does one from any station that it passed. The
//         start that survives works if there is enough gas in all.
// Cost:   O(n) time. O(1) memory.
// Change: from naive.cpp, a failure rules out every station passed.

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
            if (tank < 0) {
                start = station + 1;
                tank = 0;
            }
        }
        return total >= 0 ? start : -1;
    }
};
