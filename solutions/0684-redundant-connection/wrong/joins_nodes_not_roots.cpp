// Bug:     the edge's end gets a new parent, and not its root, so it leaves its
//          old group behind.
// Verdict: WA.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        parent.resize(edges.size() + 1);
        iota(parent.begin(), parent.end(), 0);

        for (const auto& edge : edges) {
            if (!join(edge[0], edge[1])) return edge;
        }
        return {};
    }

private:
    vector<int> parent;

    int rootOf(int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }

    bool join(int one, int other) {
        if (rootOf(one) == rootOf(other)) return false;
        parent[other] = rootOf(one);
        return true;
    }
};
