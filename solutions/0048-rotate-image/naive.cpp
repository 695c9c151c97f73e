// Rotate Image from a copy.
//
// Idea:   the cell (row, column) goes to (column, n - 1 - row).
// Cost:   O(n^2) time. O(n^2) memory, so it is not in place.

#include <vector>

using namespace std;

class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        const int size = ssize(matrix);
        const vector<vector<int>> original = matrix;
        for (int row = 0; row < size; ++row) {
            for (int column = 0; column < size; ++column) {
                matrix[column][size - 1 - row] = original[row][column];
            }
        }
    }
};
