// Bug:     a node's parent is taken for its root, which fails once a tree is
//          two levels deep.
// Verdict: WA.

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
    vector<int> members;

    bool join(int one, int other) {
        one = parent[one];
        other = parent[other];
        if (one == other) return false;
        if (members[one] < members[other]) swap(one, other);
        parent[other] = one;
        members[one] += members[other];
        return true;
    }
};
