// Rotate Image four cells at a time.
//
// Idea:   four cells, one on each side of a ring, take each other's places.
// Cost:   O(n^2) time. O(1) memory.
// Change: from reflections.cpp, each cell goes straight to its place.

#include <vector>

using namespace std;

class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        const int last = ssize(matrix) - 1;
        for (int row = 0; row < last - row; ++row) {
            for (int column = row; column < last - row; ++column) {
                const int saved = matrix[row][column];
                matrix[row][column] = matrix[last - column][row];
                matrix[last - column][row] = matrix[last - row][last - column];
                matrix[last - row][last - column] = matrix[column][last - row];
                matrix[column][last - row] = saved;
            }
        }
    }
};
