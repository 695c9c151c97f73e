// Bug:     the distance is measured along the axes, and not in a straight line.
// Verdict: WA.

#include <algorithm>
#include <cstdlib>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        sort(points.begin(), points.end(), isCloser);
        return {points.begin(), points.begin() + k};
    }

private:
    static int distanceOf(const vector<int>& point) {
        return abs(point[0]) + abs(point[1]);
    }

    static bool isCloser(const vector<int>& one, const vector<int>& other) {
        return distanceOf(one) < distanceOf(other);
    }
};
