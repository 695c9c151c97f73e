// Bug:     the division is of whole numbers, so parts of an hour are lost.
// Verdict: WA.

#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, int>> cars(position.size());
        for (int car = 0; car < ssize(cars); ++car) {
            int distance = target - position[car];
            cars[car] = {position[car], distance / speed[car]};
        }
        sort(cars.rbegin(), cars.rend());

        int fleets = 0;
        int longest = -1;
        for (auto [start, hours] : cars) {
            if (hours > longest) {
                ++fleets;
                longest = hours;
            }
        }
        return fleets;
    }
};
