// Graph Valid Tree by union-find.
//
// Idea:   n - 1 edges that each join two groups leave one group, and no cycle.
// Cost:   nearly O(n) time. O(n) memory.
// Change: from count_edges.cpp, edges are tested as they come, and never
//         stored.

#include <numeric>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        if (ssize(edges) != n - 1) return false;
        parent.resize(n);
        iota(parent.begin(), parent.end(), 0);
        members.assign(n, 1);
        for (const auto& edge : edges) {
            if (!join(edge[0], edge[1])) return false;
        }
        return true;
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
