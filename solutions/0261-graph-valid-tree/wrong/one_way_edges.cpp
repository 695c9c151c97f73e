// Bug:     each edge is stored in one direction only.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        if (ssize(edges) != n - 1) return false;
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
        }
        vector<bool> seen(n);
        visit(neighbours, 0, seen);
        return count(seen.begin(), seen.end(), true) == n;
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
