// Search a 2D Matrix by a scan.
//
// Idea:   compare each cell with the target.
// Cost:   O(m * n) time. O(1) memory.

#include <vector>

using namespace std;

class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        for (const vector<int>& row : matrix) {
            for (int number : row) {
                if (number == target) return true;
            }
        }
        return false;
    }
};
