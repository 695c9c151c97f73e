// Redundant Connection by union-find.
//
// Idea:   an edge closes the cycle if its ends have the same root.
// Cost:   nearly O(n) time. O(n) memory.
// Change: from naive.cpp, the groups are kept up to date, and not searched for.

#include <numeric>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        parent.resize(edges.size() + 1);
        iota(parent.begin(), parent.end(), 0);
        members.assign(parent.size(), 1);
        for (const auto& edge : edges) {
            if (!join(edge[0], edge[1])) return edge;
        }
        return {};
    }

private:
    vector<int> parent;
    vector<int> members;  // how many nodes each root has

    int rootOf(int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];  // halve the path
            node = parent[node];
        }
        return node;
    }

    // False if the two were in one group already.
    bool join(int one, int other) {
        one = rootOf(one);
        other = rootOf(other);
        if (one == other) return false;
        if (members[one] < members[other]) swap(one, other);
        parent[other] = one;
        members[one] += members[other];
        return true;
    }
};
