// Bug:     water is not let across level ground.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = ssize(heights);
        int columns = ssize(heights[0]);
        vector<vector<bool>> pacific(rows, vector<bool>(columns));
        vector<vector<bool>> atlantic = pacific;
        for (int row = 0; row < rows; ++row) {
            climb(heights, row, 0, -1, pacific);
            climb(heights, row, columns - 1, -1, atlantic);
        }
        for (int column = 0; column < columns; ++column) {
            climb(heights, 0, column, -1, pacific);
            climb(heights, rows - 1, column, -1, atlantic);
        }
        vector<vector<int>> found;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                if (pacific[row][column] && atlantic[row][column]) {
                    found.push_back({row, column});
                }
            }
        }
        return found;
    }

private:
    void climb(const vector<vector<int>>& heights, int row, int column,
               int from, vector<vector<bool>>& drains) {
        if (row < 0 || row == ssize(heights)) return;
        if (column < 0 || column == ssize(heights[0])) return;
        int height = heights[row][column];
        if (drains[row][column] || height <= from) return;
        drains[row][column] = true;
        climb(heights, row + 1, column, height, drains);
        climb(heights, row - 1, column, height, drains);
        climb(heights, row, column + 1, height, drains);
        climb(heights, row, column - 1, height, drains);
    }
};
