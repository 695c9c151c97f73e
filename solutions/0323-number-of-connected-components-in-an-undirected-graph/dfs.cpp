// Connected Components by searching from each node not yet seen.
//
// Idea:   one search sees exactly one component.
// Cost:   O(V + E) time and memory.
// Change: from naive.cpp, a whole component is marked at once, so no node is
//         marked twice.

#include <vector>

using namespace std;

class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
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
