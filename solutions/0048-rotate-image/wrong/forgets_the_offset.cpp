// Bug:     it counts back from the ring's far side by the column, and not by
//          the distance from the ring's corner.
// Verdict: WA, from 4 by 4 on.

#include <vector>

using namespace std;

class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        for (int low = 0, high = ssize(matrix) - 1; low < high; ++low, --high) {
            for (int column = low; column < high; ++column) {
                const int saved = matrix[low][column];
                matrix[low][column] = matrix[high - column][low];
                matrix[high - column][low] = matrix[high][high - column];
                matrix[high][high - column] = matrix[column][high];
                matrix[column][high] = saved;
            }
        }
    }
};
