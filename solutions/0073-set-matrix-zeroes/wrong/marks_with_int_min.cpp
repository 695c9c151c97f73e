// Bug:     cells to be wiped are marked with INT_MIN, which the grid may hold.
// Verdict: WA.

#include <algorithm>
#include <climits>
#include <vector>

using namespace std;

class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        for (vector<int>& cells : matrix) {
            for (int column = 0; column < ssize(cells); ++column) {
                if (cells[column] != 0) continue;
                for (int& cell : cells) {
                    if (cell != 0) cell = INT_MIN;
                }
                for (vector<int>& other : matrix) {
                    if (other[column] != 0) other[column] = INT_MIN;
                }
            }
        }
        for (vector<int>& cells : matrix) ranges::replace(cells, INT_MIN, 0);
    }
};
