// Spiral Matrix by walking it.
//
// Idea:   go straight on, and turn right at the edge or at a cell already read.
// Cost:   O(m * n) time. O(m * n) memory.

#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        const int rows = ssize(matrix);
        const int columns = ssize(matrix[0]);
        vector<char> isRead(matrix.size() * matrix[0].size());
        const auto isOpen = [&](int row, int column) {
            return row >= 0 && row < rows && column >= 0 && column < columns &&
                   !isRead[row * columns + column];
        };
        vector<int> order;
        int row = 0, column = 0;
        int down = 0, across = 1;
        while (ssize(order) < rows * columns) {
            order.push_back(matrix[row][column]);
            isRead[row * columns + column] = true;
            if (!isOpen(row + down, column + across)) {
                swap(down, across);
                across = -across;
            }
            row += down;
            column += across;
        }
        return order;
    }
};
