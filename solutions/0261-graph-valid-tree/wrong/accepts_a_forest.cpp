// Bug:     it looks for a cycle, and never checks that the graph is in one
//          piece.
// Verdict: WA.

#include <numeric>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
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
    vector<int> members;

    int rootOf(int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }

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
