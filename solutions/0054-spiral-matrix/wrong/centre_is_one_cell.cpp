// Bug:     after the full rings it expects at most one cell, but a whole row or
//          column may be left.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        vector<int> order;
        int top = 0, bottom = ssize(matrix) - 1;
        int left = 0, right = ssize(matrix[0]) - 1;
        for (; top < bottom && left < right; ++top, --bottom, ++left, --right) {
            for (int at = left; at < right; ++at)
                order.push_back(matrix[top][at]);
            for (int at = top; at < bottom; ++at)
                order.push_back(matrix[at][right]);
            for (int at = right; at > left; --at)
                order.push_back(matrix[bottom][at]);
            for (int at = bottom; at > top; --at)
                order.push_back(matrix[at][left]);
        }
        if (top == bottom && left == right) order.push_back(matrix[top][left]);
        return order;
    }
};
