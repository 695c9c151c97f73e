// Longest Increasing Path by following every climb.
//
// Idea:   the longest climb from a cell goes on through the best of its higher
//         neighbours.
// Cost:   exponential time, which is too slow. Memory for the longest climb.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        int best = 0;
        for (int row = 0; row < ssize(matrix); ++row) {
            for (int column = 0; column < ssize(matrix[0]); ++column) {
                best = max(best, longestFrom(matrix, row, column));
            }
        }
        return best;
    }

private:
    static constexpr int kSteps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    int longestFrom(const vector<vector<int>>& matrix, int row, int column) {
        int length = 1;
        for (const auto& [down, right] : kSteps) {
            int nextRow = row + down;
            int nextColumn = column + right;
            if (!isInside(matrix, nextRow, nextColumn)) continue;
            if (matrix[nextRow][nextColumn] <= matrix[row][column]) continue;
            length = max(length, longestFrom(matrix, nextRow, nextColumn) + 1);
        }
        return length;
    }

    bool isInside(const vector<vector<int>>& matrix, int row, int column) {
        return row >= 0 && row < ssize(matrix) && column >= 0 &&
               column < ssize(matrix[0]);
    }
};
