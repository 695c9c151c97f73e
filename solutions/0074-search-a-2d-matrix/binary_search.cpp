// Search a 2D Matrix as if it were one row.
//
// Idea:   the rows end to end are a sorted array, whose indices turn into cells
//         by a division.
// Cost:   O(log(m * n)) time. O(1) memory.
// Change: from staircase.cpp, one comparison rules out half of the cells.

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
