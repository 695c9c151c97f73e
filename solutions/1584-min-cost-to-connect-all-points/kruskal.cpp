// Min Cost to Connect All Points by Kruskal's algorithm.
//
// Idea:   take edges from the cheapest up, skipping those that would close a
//         cycle.
// Cost:   O(n^2 log n) time. O(n^2) memory.

#include <algorithm>
#include <cstdlib>
#include <numeric>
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
        parent.resize(points.size());
        iota(parent.begin(), parent.end(), 0);
        int total = 0;
        for (auto [cost, one, other] : edges) {
            if (rootOf(one) == rootOf(other)) continue;
            parent[rootOf(one)] = rootOf(other);
            total += cost;
        }
        return total;
    }

private:
    struct Edge {
        int cost, one, other;
    };
    vector<int> parent;

    int costOf(const vector<int>& one, const vector<int>& other) {
        return abs(one[0] - other[0]) + abs(one[1] - other[1]);
    }

    int rootOf(int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];  // halve the path
            node = parent[node];
        }
        return node;
    }
};
