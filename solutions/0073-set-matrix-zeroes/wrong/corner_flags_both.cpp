// Bug:     the corner is the flag of both the first row and the first column,
//          so a zero in either wipes the two.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        for (vector<int>& cells : matrix) {
            for (int column = 0; column < ssize(cells); ++column) {
                if (cells[column] == 0) cells[0] = matrix[0][column] = 0;
            }
        }
        for (int row = ssize(matrix) - 1; row >= 0; --row) {
            for (int column = ssize(matrix[0]) - 1; column >= 0; --column) {
                if (matrix[row][0] == 0 || matrix[0][column] == 0) {
                    matrix[row][column] = 0;
                }
            }
        }
    }
};
