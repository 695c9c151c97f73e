// Set Matrix Zeroes with the flags in the grid itself.
//
// Idea:   a zero at the start of a row or the top of a column is its flag.
// Cost:   O(m * n) time. O(1) memory.
// Change: from boolean_array.cpp, only the first row and column keep flags
//         outside the grid.

#include <vector>

using namespace std;

class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        const int rows = ssize(matrix);
        const int columns = ssize(matrix[0]);
        bool firstRowHasZero = false;
        bool firstColumnHasZero = false;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                if (matrix[row][column] != 0) continue;
                if (row == 0) firstRowHasZero = true;
                if (column == 0) firstColumnHasZero = true;
                // Both cells are behind the scan, so it never meets a flag.
                matrix[row][0] = 0;
                matrix[0][column] = 0;
            }
        }
        for (int row = 1; row < rows; ++row) {
            for (int column = 1; column < columns; ++column) {
                if (matrix[row][0] == 0 || matrix[0][column] == 0) {
                    matrix[row][column] = 0;
                }
            }
        }
        if (firstRowHasZero) {
            for (int& cell : matrix[0]) cell = 0;
        }
        if (firstColumnHasZero) {
            for (vector<int>& cells : matrix) cells[0] = 0;
        }
    }
};
