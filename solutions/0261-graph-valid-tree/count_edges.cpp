// Graph Valid Tree by counting edges.
//
// Idea:   connecting n nodes uses up n - 1 edges, and leaves none for a cycle.
// Cost:   O(n) time and memory.
// Change: from dfs.cpp, a count takes the place of the test for cycles.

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
            neighbours[edge[1]].push_back(edge[0]);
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
