// Car Fleet by comparing every pair of cars.
//
// Idea:   a car leads a fleet if, left alone, it needs longer than every car
//         ahead.
// Cost:   O(n^2) time. O(n) memory.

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

        int fleets = 0;
        for (auto [start, hours] : cars) {
            bool isHeldUp = false;
            for (auto [otherStart, otherHours] : cars) {
                if (otherStart > start && otherHours >= hours) isHeldUp = true;
            }
            if (!isHeldUp) ++fleets;
        }
        return fleets;
    }
};
