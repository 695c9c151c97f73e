// Longest Increasing Path by removing the peaks, layer after layer.
//
// Idea:   a cell becomes a peak when its last higher neighbour is removed. Each
//         round shortens every longest climb by one.
// Cost:   O(cells) time. O(cells) memory.
// Change: from memo.cpp, a topological order takes the place of the recursion.

#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        vector<vector<int>> higher(matrix.size(),
                                   vector<int>(matrix[0].size()));
        vector<pair<int, int>> peaks;
        for (int row = 0; row < ssize(matrix); ++row) {
            for (int column = 0; column < ssize(matrix[0]); ++column) {
                higher[row][column] = countHigher(matrix, row, column);
                if (higher[row][column] == 0) peaks.emplace_back(row, column);
            }
        }
        int rounds = 0;
        for (; !peaks.empty(); ++rounds) {
            for (auto [row, column] : exchange(peaks, {})) {
                for (const auto& [down, right] : kSteps) {
                    int nextRow = row + down;
                    int nextColumn = column + right;
                    if (isInside(matrix, nextRow, nextColumn) &&
                        matrix[nextRow][nextColumn] < matrix[row][column]) {
                        int remaining = --higher[nextRow][nextColumn];
                        if (remaining == 0) {
                            peaks.emplace_back(nextRow, nextColumn);
                        }
                    }
                }
            }
        }
        return rounds;
    }

private:
    static constexpr int kSteps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    int countHigher(const vector<vector<int>>& matrix, int row, int column) {
        int neighbours = 0;
        for (const auto& [down, right] : kSteps) {
            if (isInside(matrix, row + down, column + right) &&
                matrix[row + down][column + right] > matrix[row][column]) {
                ++neighbours;
            }
        }
        return neighbours;
    }

    bool isInside(const vector<vector<int>>& matrix, int row, int column) {
        return row >= 0 && row < ssize(matrix) && column >= 0 &&
               column < ssize(matrix[0]);
    }
};
