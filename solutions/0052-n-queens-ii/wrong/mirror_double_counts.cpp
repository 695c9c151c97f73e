// Bug:     the mirror trick doubles the middle column of an odd board too,
//          although that column is its own mirror image.
// Verdict: WA at odd n, first at n = 1.

#include <cstdint>

using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        fullRow = (1u << n) - 1;
        const uint32_t leftHalf = (1u << ((n + 1) / 2)) - 1;
        return 2 * place(leftHalf, 0, 0, 0);
    }

private:
    uint32_t fullRow = 0;

    int place(uint32_t allowed, uint32_t columns, uint32_t diagonals,
              uint32_t antiDiagonals) {
        if (columns == fullRow) return 1;
        int count = 0;
        uint32_t safe = allowed & ~(columns | diagonals | antiDiagonals);
        while (safe != 0) {
            const uint32_t queen = safe & -safe;
            safe ^= queen;
            count += place(fullRow, columns | queen, (diagonals | queen) << 1,
                           (antiDiagonals | queen) >> 1);
        }
        return count;
    }
};
