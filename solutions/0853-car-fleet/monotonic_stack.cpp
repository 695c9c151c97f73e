// Car Fleet with a stack of fleets.
//
// Idea:   going from the back, each car swallows the fleets behind it that
//         would arrive no later.
// Cost:   O(n log n) time. O(n) memory.
// Change: from naive.cpp, sorting leaves only the nearest fleets to compare.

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
        sort(cars.begin(), cars.end());

        vector<double> arrivals;
        for (auto [start, hours] : cars) {
            while (!arrivals.empty() && arrivals.back() <= hours) {
                arrivals.pop_back();
            }
            arrivals.push_back(hours);
        }
        return ssize(arrivals);
    }
};
