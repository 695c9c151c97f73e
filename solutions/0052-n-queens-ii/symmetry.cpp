// N-Queens II, searching half of the boards.
//
// Idea:   the mirror image of a solution is a solution. Those whose first
//         queen is in the left half pair off with those where it is in the
//         right half, so count one side and double it.
// Cost:   half the partial boards of bitmask.cpp. O(n) memory.
// Change: from bitmask.cpp, the first row is limited to the `allowed` columns.

#include <cstdint>

using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        fullRow = (1u << n) - 1;
        const uint32_t leftHalf = (1u << (n / 2)) - 1;
        // The middle column of an odd board is its own mirror image, so that
        // search finds both boards of each pair and must not be doubled.
        const uint32_t middle = n % 2 == 1 ? 1u << (n / 2) : 0;
        return 2 * place(leftHalf, 0, 0, 0) + place(middle, 0, 0, 0);
    }

private:
    uint32_t fullRow = 0;

    // Counts the ways to fill the current row and every row below it.
    int place(uint32_t allowed, uint32_t columns, uint32_t diagonals,
              uint32_t antiDiagonals) {
        if (columns == fullRow) return 1;
        int count = 0;
        uint32_t safe = allowed & ~(columns | diagonals | antiDiagonals);
        while (safe != 0) {
            const uint32_t queen = safe & -safe;  // the lowest set bit
            safe ^= queen;
            count += place(fullRow, columns | queen, (diagonals | queen) << 1,
                           (antiDiagonals | queen) >> 1);
        }
        return count;
    }
};
