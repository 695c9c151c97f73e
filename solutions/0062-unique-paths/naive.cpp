// Unique Paths by recursion on the last step.
//
// Idea:   a route enters its last cell from above or from the left.
// Cost:   O(2^(m + n)) time, which is too slow. O(m + n) memory.

class Solution {
public:
    int uniquePaths(int m, int n) { return routesTo(m - 1, n - 1); }

private:
    int routesTo(int row, int column) {
        if (row == 0 || column == 0) return 1;
        return routesTo(row - 1, column) + routesTo(row, column - 1);
    }
};
