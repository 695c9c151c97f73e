// Graph Valid Tree by checking the definition.
//
// Idea:   in a tree, a search from node 0 meets every node, and none twice.
// Cost:   O(n + E) time and memory, for E edges.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }
        vector<bool> seen(n);
        if (findsCycle(neighbours, 0, -1, seen)) return false;
        return count(seen.begin(), seen.end(), true) == n;
    }

private:
    bool findsCycle(const vector<vector<int>>& neighbours, int node, int from,
                    vector<bool>& seen) {
        if (seen[node]) return true;
        seen[node] = true;
        for (int next : neighbours[node]) {
            if (next == from) continue;
            if (findsCycle(neighbours, next, node, seen)) return true;
        }
        return false;
    }
};
