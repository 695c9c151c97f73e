// Bug:     it returns the first edge between two nodes seen before, though they
//          may lie in different pieces.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<bool> seen(edges.size() + 1);
        for (const auto& edge : edges) {
            if (seen[edge[0]] && seen[edge[1]]) return edge;
            seen[edge[0]] = seen[edge[1]] = true;
        }
        return {};
    }
};
