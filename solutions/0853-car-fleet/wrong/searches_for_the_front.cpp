// Bug:     in place of sorting, it searches for the front car and erases it,
//          once for each car.
// Verdict: TLE.

#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, double>> cars(position.size());
        for (int car = 0; car < ssize(cars); ++car) {
            double distance = target - position[car];
            cars[car] = {position[car], distance / speed[car]};
        }

        int fleets = 0;
        double longest = 0;
        while (!cars.empty()) {
            auto front = max_element(cars.begin(), cars.end());
            double hours = front->second;
            cars.erase(front);
            if (hours > longest) {
                ++fleets;
                longest = hours;
            }
        }
        return fleets;
    }
};
