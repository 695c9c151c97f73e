// Spiral Matrix by peeling off one side at a time.
//
// Idea:   the unread cells make a rectangle, and each side read shrinks it.
// Cost:   O(m * n) time. O(1) memory beside the answer.
// Change: from visited.cpp, four bounds take the place of the flags.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        vector<int> order;
        order.reserve(matrix.size() * matrix[0].size());
        int top = 0, bottom = ssize(matrix) - 1;
        int left = 0, right = ssize(matrix[0]) - 1;
        while (top <= bottom && left <= right) {
            for (int column = left; column <= right; ++column) {
                order.push_back(matrix[top][column]);
            }
            ++top;
            for (int row = top; row <= bottom; ++row) {
                order.push_back(matrix[row][right]);
            }
            --right;
            // A single row or column has no way back.
            if (top > bottom || left > right) break;
            for (int column = right; column >= left; --column) {
                order.push_back(matrix[bottom][column]);
            }
            --bottom;
            for (int row = bottom; row >= top; --row) {
                order.push_back(matrix[row][left]);
            }
            ++left;
        }
        return order;
    }
};
