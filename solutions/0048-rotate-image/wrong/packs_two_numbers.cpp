// Bug:     each cell holds its old and new number as two digits in base 2,001,
//          which negative numbers break.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        const int size = ssize(matrix);
        const int base = 2001;
        for (int row = 0; row < size; ++row) {
            for (int column = 0; column < size; ++column) {
                matrix[column][size - 1 - row] +=
                    matrix[row][column] % base * base;
            }
        }
        for (vector<int>& cells : matrix) {
            for (int& cell : cells) cell /= base;
        }
    }
};
