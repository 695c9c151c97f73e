// Bug:     it finds only the first zero of each row, so the columns of the
//          others survive.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        vector<int> zeroColumns;
        for (vector<int>& cells : matrix) {
            const auto zero = ranges::find(cells, 0);
            if (zero == cells.end()) continue;
            zeroColumns.push_back(zero - cells.begin());
            ranges::fill(cells, 0);
        }
        for (vector<int>& cells : matrix) {
            for (int column : zeroColumns) cells[column] = 0;
        }
    }
};
