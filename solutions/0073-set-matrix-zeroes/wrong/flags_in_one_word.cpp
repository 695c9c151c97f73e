// Bug:     the columns' flags are the bits of one word, and there may be 200.
// Verdict: WA, past 64 columns.

#include <algorithm>
#include <cstdint>
#include <vector>

using namespace std;

class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        uint64_t zeroColumns = 0;
        for (vector<int>& cells : matrix) {
            uint64_t bit = 1;
            for (int cell : cells) {
                if (cell == 0) zeroColumns |= bit;
                bit <<= 1;
            }
            if (ranges::count(cells, 0) > 0) ranges::fill(cells, 0);
        }
        for (vector<int>& cells : matrix) {
            uint64_t bit = 1;
            for (int& cell : cells) {
                if (zeroColumns & bit) cell = 0;
                bit <<= 1;
            }
        }
    }
};
