// Car Fleet from the finish backwards.
//
// Idea:   a car leads a new fleet if it needs longer than the fleet just ahead.
// Cost:   O(n log n) time. O(n) memory.
// Change: from monotonic_stack.cpp, the other order never pops, so the top and
//         a count are enough.

#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, double>> cars(position.size());  // start, hours alone
        for (int car = 0; car < ssize(cars); ++car) {
            double distance = target - position[car];
            cars[car] = {position[car], distance / speed[car]};
        }
        sort(cars.rbegin(), cars.rend());

        int fleets = 0;
        double longest = 0;
        for (auto [start, hours] : cars) {
            if (hours > longest) {
                ++fleets;
                longest = hours;
            }
        }
        return fleets;
    }
};
