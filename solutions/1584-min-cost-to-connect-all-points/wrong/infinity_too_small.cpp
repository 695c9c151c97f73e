// Bug:     "no edge yet" is 2,000,000, and an edge can cost twice that.
// Verdict: WA.

#include <algorithm>
#include <cstdlib>
#include <vector>

using namespace std;

class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        vector<int> cheapest(points.size(), 2'000'000);
        vector<bool> isInTree(points.size());
        int total = 0, newest = 0;
        for (int linked = 1; linked < ssize(points); ++linked) {
            isInTree[newest] = true;
            int nearest = -1;
            for (int point = 0; point < ssize(points); ++point) {
                if (isInTree[point]) continue;
                int cost = costOf(points[newest], points[point]);
                cheapest[point] = min(cheapest[point], cost);
                if (nearest == -1 || cheapest[point] < cheapest[nearest]) {
                    nearest = point;
                }
            }
            total += cheapest[nearest];
            newest = nearest;
        }
        return total;
    }

private:
    int costOf(const vector<int>& one, const vector<int>& other) {
        return abs(one[0] - other[0]) + abs(one[1] - other[1]);
    }
};
