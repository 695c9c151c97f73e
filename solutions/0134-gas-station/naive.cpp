// Gas Station by trying every start.
//
// Idea:   drive from each station until the tank runs dry or the lap is done.
// Cost:   O(n^2) time. O(1) memory.

#include <vector>

using namespace std;

class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        int count = ssize(gas);
        for (int start = 0; start < count; ++start) {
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
