// Bug:     a ring's side starts further in each time, but always ends where the
//          outer ring's does.
// Verdict: WA, from 4 by 4 on.

#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        const int last = ssize(matrix) - 1;
        for (int row = 0; row < last - row; ++row) {
            for (int column = row; column < last; ++column) {
                swap(matrix[row][column], matrix[column][last - row]);
                swap(matrix[row][column], matrix[last - row][last - column]);
                swap(matrix[row][column], matrix[last - column][row]);
            }
        }
    }
};
