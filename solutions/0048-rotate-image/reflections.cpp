// Rotate Image by two reflections.
//
// Idea:   a flip over the diagonal and a flip from left to right make a quarter
//         turn.
// Cost:   O(n^2) time. O(1) memory.
// Change: from naive.cpp, every move is a swap, so no copy is needed.

#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        const int size = ssize(matrix);
        for (int row = 0; row < size; ++row) {
            for (int column = row + 1; column < size; ++column) {
                swap(matrix[row][column], matrix[column][row]);
            }
        }
        for (vector<int>& cells : matrix) ranges::reverse(cells);
    }
};
