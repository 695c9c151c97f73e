// Bug:     the answer fits in 32 bits, but the product before a division does
//          not.
// Verdict: WA.

class Solution {
public:
    int uniquePaths(int m, int n) {
        unsigned routes = 1;
        for (int row = 1; row < m; ++row) {
            routes = routes * (n - 1 + row) / row;
        }
        return static_cast<int>(routes);
    }
};
