// Set Matrix Zeroes from a copy.
//
// Idea:   a copy tells the original zeros from the written ones.
// Cost:   O(m * n * (m + n)) time. O(m * n) memory.

#include <vector>

using namespace std;

class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        const int rows = ssize(matrix);
        const int columns = ssize(matrix[0]);
        const vector<vector<int>> original = matrix;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                if (original[row][column] != 0) continue;
                for (int& cell : matrix[row]) cell = 0;
                for (vector<int>& cells : matrix) cells[column] = 0;
            }
        }
    }
};
