// Unique Paths by a formula.
//
// Idea:   a route is a choice of which m - 1 of its m + n - 2 steps go down.
// Cost:   O(m) time. O(1) memory.
// Change: from one_row.cpp, only the last column is computed, each entry from
//         the one above it.

class Solution {
public:
    int uniquePaths(int m, int n) {
        long long routes = 1;  // the product may overflow an int
        for (int row = 1; row < m; ++row) {
            routes = routes * (n - 1 + row) / row;
        }
        return static_cast<int>(routes);
    }
};
