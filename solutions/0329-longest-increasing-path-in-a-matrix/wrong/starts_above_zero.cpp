// Bug:     a climb is entered from a "previous height" of 0, so it cannot start
//          on a 0.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        longest.assign(matrix.size(), vector<int>(matrix[0].size()));
        int best = 0;
        for (int row = 0; row < ssize(matrix); ++row) {
            for (int column = 0; column < ssize(matrix[0]); ++column) {
                best = max(best, enter(matrix, row, column, 0));
            }
        }
        return best;
    }

private:
    vector<vector<int>> longest;

    int enter(const vector<vector<int>>& matrix, int row, int column,
              int previous) {
        if (row < 0 || row >= ssize(matrix)) return 0;
        if (column < 0 || column >= ssize(matrix[0])) return 0;
        int height = matrix[row][column];
        if (height <= previous) return 0;
        if (longest[row][column] != 0) return longest[row][column];
        int rest = max({enter(matrix, row - 1, column, height),
                        enter(matrix, row + 1, column, height),
                        enter(matrix, row, column - 1, height),
                        enter(matrix, row, column + 1, height)});
        return longest[row][column] = rest + 1;
    }
};
