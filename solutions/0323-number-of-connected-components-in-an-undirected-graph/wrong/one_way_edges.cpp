// Bug:     each edge is stored in one direction only.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
        }
        vector<bool> seen(n);
        int components = 0;
        for (int node = 0; node < n; ++node) {
            if (seen[node]) continue;
            ++components;
            visit(neighbours, node, seen);
        }
        return components;
    }

private:
    void visit(const vector<vector<int>>& neighbours, int node,
               vector<bool>& seen) {
        seen[node] = true;
        for (int next : neighbours[node]) {
            if (!seen[next]) visit(neighbours, next, seen);
        }
    }
};
