// Bug:     the loop ends with one cell still unexamined.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int columns = ssize(matrix[0]);
        int low = 0;
        int high = ssize(matrix) * columns - 1;
        while (low < high) {
            int middle = low + (high - low) / 2;
            int number = matrix[middle / columns][middle % columns];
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
