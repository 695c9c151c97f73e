// Bug:     it takes the n - 1 cheapest edges, whether or not they close cycles.
// Verdict: WA.

#include <algorithm>
#include <cstdlib>
#include <vector>

using namespace std;

class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        vector<Edge> edges;
        edges.reserve(points.size() * points.size() / 2);
        for (int one = 0; one < ssize(points); ++one) {
            for (int other = 0; other < one; ++other) {
                edges.push_back(
                    {costOf(points[one], points[other]), one, other});
            }
        }
        sort(edges.begin(), edges.end(),
             [](const Edge& one, const Edge& other) {
                 return one.cost < other.cost;
             });
        edges.resize(points.size() - 1);
        int total = 0;
        for (const Edge& edge : edges) total += edge.cost;
        return total;
    }

private:
    struct Edge {
        int cost, one, other;
    };

    int costOf(const vector<int>& one, const vector<int>& other) {
        return abs(one[0] - other[0]) + abs(one[1] - other[1]);
    }
};
