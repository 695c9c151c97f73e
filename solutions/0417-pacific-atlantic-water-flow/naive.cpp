// Pacific Atlantic Water Flow by following the water from every cell.
//
// Idea:   flood downhill from one cell, and note which coasts get wet.
// Cost:   O(n^2) time for n cells. O(n) memory.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        vector<vector<int>> found;
        for (int row = 0; row < ssize(heights); ++row) {
            for (int column = 0; column < ssize(heights[0]); ++column) {
                Flood flood{vector<bool>(heights.size() * heights[0].size())};
                descend(heights, row, column, heights[row][column], flood);
                if (flood.pacific && flood.atlantic)
                    found.push_back({row, column});
            }
        }
        return found;
    }

private:
    struct Flood {
        vector<bool> wet;
        bool pacific = false;
        bool atlantic = false;
    };

    // Enters the cell from a height of `from`, if that is not uphill.
    void descend(const vector<vector<int>>& heights, int row, int column,
                 int from, Flood& flood) {
        if (row < 0 || column < 0) {
            flood.pacific = true;
            return;
        }
        if (row == ssize(heights) || column == ssize(heights[0])) {
            flood.atlantic = true;
            return;
        }
        int height = heights[row][column];
        auto cell = row * ssize(heights[0]) + column;
        if (flood.wet[cell] || height > from) return;
        flood.wet[cell] = true;
        descend(heights, row + 1, column, height, flood);
        descend(heights, row - 1, column, height, flood);
        descend(heights, row, column + 1, height, flood);
        descend(heights, row, column - 1, height, flood);
    }
};
