// Bug:     the edges are filled from their second cell on, so the start keeps a
//          count of 0.
// Verdict: WA, on a grid of one cell.

#include <vector>

using namespace std;

class Solution {
public:
    int uniquePaths(int m, int n) {
        vector<vector<int>> routes(m, vector<int>(n));
        for (int row = 1; row < m; ++row) routes[row][0] = 1;
        for (int column = 1; column < n; ++column) routes[0][column] = 1;
        for (int row = 1; row < m; ++row) {
            for (int column = 1; column < n; ++column) {
                routes[row][column] =
                    routes[row - 1][column] + routes[row][column - 1];
            }
        }
        return routes[m - 1][n - 1];
    }
};
