// Set Matrix Zeroes with a flag for each row and column.
//
// Idea:   a cell is wiped if its row or its column held a zero.
// Cost:   O(m * n) time. O(m + n) memory.
// Change: from naive.cpp, flags take the place of the copy.

#include <vector>

using namespace std;

class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        const int rows = ssize(matrix);
        const int columns = ssize(matrix[0]);
        vector<char> rowHasZero(rows);
        vector<char> columnHasZero(columns);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                if (matrix[row][column] != 0) continue;
                rowHasZero[row] = true;
                columnHasZero[column] = true;
            }
        }
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                if (rowHasZero[row] || columnHasZero[column]) {
                    matrix[row][column] = 0;
                }
            }
        }
    }
};
