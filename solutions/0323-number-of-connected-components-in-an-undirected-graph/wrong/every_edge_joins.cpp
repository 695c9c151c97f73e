// Bug:     each edge is taken to join two components, though one on a cycle
//          does not.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        return max(1, n - static_cast<int>(edges.size()));
    }
};
