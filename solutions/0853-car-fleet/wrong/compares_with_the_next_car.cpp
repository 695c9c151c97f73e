// Bug:     a car is compared with the next car's time alone, though that car
//          may be held up.
// Verdict: WA.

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
        sort(cars.rbegin(), cars.rend());

        int fleets = 0;
        double ahead = 0;
        for (auto [start, hours] : cars) {
            if (hours > ahead) ++fleets;
            ahead = hours;
        }
        return fleets;
    }
};
