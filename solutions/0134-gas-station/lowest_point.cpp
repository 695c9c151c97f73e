// Gas Station by the lowest point of the running total.
//
// Idea:   from the place where the total is lowest, it never falls below where
//         it began.
// Cost:   O(n) time. O(1) memory.
// Change: from greedy.cpp, the tank is seen to be the total less its lowest
//         value so far.

#include <vector>

using namespace std;

class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        int start = 0;
        int lowest = 0;
        int total = 0;
        for (int station = 0; station < ssize(gas); ++station) {
            total += gas[station] - cost[station];
            if (total < lowest) {
                start = station + 1;
                lowest = total;
            }
        }
        return total >= 0 ? start : -1;
    }
};
