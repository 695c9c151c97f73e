// Search a 2D Matrix from its top right corner.
//
// Idea:   that corner is the largest of its row and the smallest of its column,
//         so one of the two can always go.
// Cost:   O(m + n) time. O(1) memory.
// Change: from naive.cpp, one comparison rules out a row or a column.

#include <vector>

using namespace std;

class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int row = 0;
        int column = ssize(matrix[0]) - 1;
        while (row < ssize(matrix) && column >= 0) {
            int number = matrix[row][column];
            if (number == target) return true;
            if (number < target) {
                ++row;
            } else {
                --column;
            }
        }
        return false;
    }
};
