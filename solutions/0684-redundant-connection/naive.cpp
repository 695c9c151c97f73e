// Redundant Connection by searching before each edge.
//
// Idea:   an edge closes the cycle if its ends are connected already.
// Cost:   O(n^2) time. O(n) memory.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<vector<int>> neighbours(edges.size() + 1);
        for (const auto& edge : edges) {
            if (leadsTo(neighbours, edge[0], 0, edge[1])) return edge;
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }
        return {};
    }

private:
    // There is no cycle yet, so it is enough never to turn back.
    bool leadsTo(const vector<vector<int>>& neighbours, int node, int from,
                 int goal) {
        if (node == goal) return true;
        for (int next : neighbours[node]) {
            if (next != from && leadsTo(neighbours, next, node, goal)) {
                return true;
            }
        }
        return false;
    }
};
