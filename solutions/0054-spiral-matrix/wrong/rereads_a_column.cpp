// Bug:     in the middle of a lap it checks that rows are left, but not
//          columns.
// Verdict: WA, on tall grids.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        vector<int> order;
        int top = 0, bottom = ssize(matrix) - 1;
        int left = 0, right = ssize(matrix[0]) - 1;
        while (top <= bottom && left <= right) {
            for (int at = left; at <= right; ++at)
                order.push_back(matrix[top][at]);
            ++top;
            for (int at = top; at <= bottom; ++at)
                order.push_back(matrix[at][right]);
            --right;
            if (top > bottom) break;
            for (int at = right; at >= left; --at)
                order.push_back(matrix[bottom][at]);
            --bottom;
            for (int at = bottom; at >= top; --at)
                order.push_back(matrix[at][left]);
            ++left;
        }
        return order;
    }
};
