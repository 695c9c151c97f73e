// Bug:     only the lowest cells are tried as starts, but they may be hemmed
//          in.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        longest.assign(matrix.size(), vector<int>(matrix[0].size(), kUnknown));
        int lowest = matrix[0][0];
        for (const vector<int>& heights : matrix) {
            lowest = min(lowest, ranges::min(heights));
        }
        int best = 0;
        for (int row = 0; row < ssize(matrix); ++row) {
            for (int column = 0; column < ssize(matrix[0]); ++column) {
                if (matrix[row][column] != lowest) continue;
                best = max(best, longestFrom(matrix, row, column));
            }
        }
        return best;
    }

private:
    static constexpr int kSteps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static constexpr int kUnknown = 0;
    vector<vector<int>> longest;

    int longestFrom(const vector<vector<int>>& matrix, int row, int column) {
        if (longest[row][column] != kUnknown) return longest[row][column];
        int length = 1;
        for (const auto& [down, right] : kSteps) {
            int nextRow = row + down;
            int nextColumn = column + right;
            if (!isInside(matrix, nextRow, nextColumn)) continue;
            if (matrix[nextRow][nextColumn] <= matrix[row][column]) continue;
            length = max(length, longestFrom(matrix, nextRow, nextColumn) + 1);
        }
        return longest[row][column] = length;
    }

    bool isInside(const vector<vector<int>>& matrix, int row, int column) {
        return row >= 0 && row < ssize(matrix) && column >= 0 &&
               column < ssize(matrix[0]);
    }
};
