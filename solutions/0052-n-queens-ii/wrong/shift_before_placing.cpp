// Bug:     the masks shift before the new queen joins them, so its diagonal
//          attacks lag one row behind.
// Verdict: WA, first at n = 2.

#include <cstdint>

using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        fullRow = (1u << n) - 1;
        return place(0, 0, 0);
    }

private:
    uint32_t fullRow = 0;

    int place(uint32_t columns, uint32_t diagonals, uint32_t antiDiagonals) {
        if (columns == fullRow) return 1;
        int count = 0;
        uint32_t safe = fullRow & ~(columns | diagonals | antiDiagonals);
        while (safe != 0) {
            const uint32_t queen = safe & -safe;
            safe ^= queen;
            count += place(columns | queen, (diagonals << 1) | queen,
                           (antiDiagonals >> 1) | queen);
        }
        return count;
    }
};
