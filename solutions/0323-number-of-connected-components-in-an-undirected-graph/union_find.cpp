// Connected Components by union-find.
//
// Idea:   begin with n groups, and count one fewer for each edge that joins
//         two.
// Cost:   nearly O(V + E) time. O(V) memory.
// Change: from dfs.cpp, edges are used as they come, and never stored.

#include <numeric>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        parent.resize(n);
        iota(parent.begin(), parent.end(), 0);
        members.assign(n, 1);
        int components = n;
        for (const auto& edge : edges) {
            if (join(edge[0], edge[1])) --components;
        }
        return components;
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
