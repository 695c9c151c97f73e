// Bug:     it searches the first row that ends high enough, and there may be
//          none.
// Verdict: RE, if the target is above all.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int row = 0;
        while (row < ssize(matrix) && matrix[row].back() < target) ++row;
        return binary_search(matrix[row].begin(), matrix[row].end(), target);
    }
};
