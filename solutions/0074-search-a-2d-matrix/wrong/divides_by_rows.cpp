// Bug:     the row is found by dividing by the number of rows.
// Verdict: RE, unless the matrix is square.

#include <vector>

using namespace std;

class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int columns = ssize(matrix[0]);
        int low = 0;
        int high = ssize(matrix) * columns - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            int number = matrix[middle / ssize(matrix)][middle % columns];
            if (number == target) return true;
            if (number < target) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return false;
    }
};
