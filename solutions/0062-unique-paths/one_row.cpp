// Unique Paths with a single row.
//
// Idea:   until it is overwritten, an entry holds the count of the cell above.
// Cost:   O(m * n) time. O(n) memory.
// Change: from table.cpp, each row is written over the one before.

#include <vector>

using namespace std;

class Solution {
public:
    int uniquePaths(int m, int n) {
        vector<int> routes(n, 1);
        for (int row = 1; row < m; ++row) {
            for (int column = 1; column < n; ++column) {
                routes[column] += routes[column - 1];
            }
        }
        return routes[n - 1];
    }
};
