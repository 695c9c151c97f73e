// Connected Components by repainting labels.
//
// Idea:   nodes with one label are connected. An edge between two labels makes
//         them one.
// Cost:   O(V^2 + E) time. O(V) memory.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> labels(n);
        iota(labels.begin(), labels.end(), 0);
        int components = n;
        for (const auto& edge : edges) {
            int kept = labels[edge[0]], dropped = labels[edge[1]];
            if (kept == dropped) continue;
            for (int& label : labels) {
                if (label == dropped) label = kept;
            }
            --components;
        }
        return components;
    }
};
