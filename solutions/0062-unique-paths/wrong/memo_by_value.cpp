// Bug:     each call gets its own copy of the memo, so nothing is remembered.
// Verdict: TLE.

#include <vector>

using namespace std;

class Solution {
public:
    int uniquePaths(int m, int n) {
        return routesTo(m - 1, n - 1, vector<vector<int>>(m, vector<int>(n)));
    }

private:
    int routesTo(int row, int column, vector<vector<int>> routes) {
        if (row == 0 || column == 0) return 1;
        if (routes[row][column] != 0) return routes[row][column];
        return routes[row][column] = routesTo(row - 1, column, routes) +
                                     routesTo(row, column - 1, routes);
    }
};
