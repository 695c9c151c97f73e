// Bug:     a cell that has been read is set to 0, so a real 0 looks like a
//          wall.
// Verdict: WA.

#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        const auto isOpen = [&](int row, int column) {
            return row >= 0 && row < ssize(matrix) && column >= 0 &&
                   column < ssize(matrix[0]) && matrix[row][column] != 0;
        };
        vector<int> order;
        int row = 0, column = 0;
        int down = 0, across = 1;
        while (isOpen(row, column)) {
            order.push_back(exchange(matrix[row][column], 0));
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
