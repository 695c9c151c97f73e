// Unique Paths with a count for each cell.
//
// Idea:   row by row, the cells above and to the left are already counted.
// Cost:   O(m * n) time. O(m * n) memory.
// Change: from naive.cpp, each cell is counted once, and stored.

#include <vector>

using namespace std;

class Solution {
public:
    int uniquePaths(int m, int n) {
        vector<vector<int>> routes(m, vector<int>(n, 1));
        for (int row = 1; row < m; ++row) {
            for (int column = 1; column < n; ++column) {
                routes[row][column] =
                    routes[row - 1][column] + routes[row][column - 1];
            }
        }
        return routes[m - 1][n - 1];
    }
};
