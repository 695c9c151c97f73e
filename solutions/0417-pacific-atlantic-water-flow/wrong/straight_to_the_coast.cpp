// Bug:     water may go only up or left to the Pacific, and only down or right
//          to the Atlantic, so winding streams are missed.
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
            for (int column = 0; column < columns; ++column) {
                int height = heights[row][column];
                pacific[row][column] = row == 0 || column == 0 ||
                                       (pacific[row - 1][column] &&
                                        heights[row - 1][column] <= height) ||
                                       (pacific[row][column - 1] &&
                                        heights[row][column - 1] <= height);
            }
        }
        vector<vector<int>> found;
        for (int row = rows - 1; row >= 0; --row) {
            for (int column = columns - 1; column >= 0; --column) {
                int height = heights[row][column];
                atlantic[row][column] = row == rows - 1 ||
                                        column == columns - 1 ||
                                        (atlantic[row + 1][column] &&
                                         heights[row + 1][column] <= height) ||
                                        (atlantic[row][column + 1] &&
                                         heights[row][column + 1] <= height);
                if (pacific[row][column] && atlantic[row][column]) {
                    found.push_back({row, column});
                }
            }
        }
        return found;
    }
};
