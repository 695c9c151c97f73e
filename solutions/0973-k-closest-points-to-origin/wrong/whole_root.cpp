// Bug:     the distance is cut down to a whole number, which makes different
//          ones equal.
// Verdict: WA.

#include <cmath>
#include <queue>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        priority_queue<pair<int, int>> best;
        for (int index = 0; index < ssize(points); ++index) {
            best.emplace(distanceOf(points[index]), index);
            if (ssize(best) > k) best.pop();
        }
        vector<vector<int>> closest;
        for (; !best.empty(); best.pop()) {
            closest.push_back(points[best.top().second]);
        }
        return closest;
    }

private:
    static int distanceOf(const vector<int>& point) {
        return sqrt(point[0] * point[0] + point[1] * point[1]);
    }
};
