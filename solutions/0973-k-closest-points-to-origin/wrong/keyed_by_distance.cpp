// Bug:     a map holds one point for each distance, so equally distant points
//          replace each other.
// Verdict: WA.

#include <map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        map<int, vector<int>> byDistance;
        for (const vector<int>& point : points) {
            byDistance[point[0] * point[0] + point[1] * point[1]] = point;
        }
        vector<vector<int>> closest;
        for (const auto& [distance, point] : byDistance) {
            if (ssize(closest) < k) closest.push_back(point);
        }
        return closest;
    }
};
