// Bug:     n - 1 edges are taken as proof, though they may form a cycle and
//          leave a node out.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        return ssize(edges) == n - 1;
    }
};
