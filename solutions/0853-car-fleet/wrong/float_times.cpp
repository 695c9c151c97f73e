// Bug:     the times are floats, in which two close times are equal.
// Verdict: WA.

#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, float>> cars(position.size());
        for (int car = 0; car < ssize(cars); ++car) {
            float distance = target - position[car];
            cars[car] = {position[car], distance / speed[car]};
        }
        sort(cars.rbegin(), cars.rend());

        int fleets = 0;
        float longest = 0;
        for (auto [start, hours] : cars) {
            if (hours > longest) {
                ++fleets;
                longest = hours;
            }
        }
        return fleets;
    }
};
