// N-Queens II with the attacked squares as bits.
//
// Idea:   three masks say which squares of the current row are attacked; bit c
//         stands for column c. One row down, a diagonal attack is one column
//         further along, which is a shift.
// Cost:   O(n!) partial boards, O(1) for each. O(n) memory.
// Change: from boolean_array.cpp, one expression checks a whole row, so only
//         safe squares are visited. Masks go by value: there is no undo.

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

    // Counts the ways to fill the current row and every row below it.
    int place(uint32_t columns, uint32_t diagonals, uint32_t antiDiagonals) {
        if (columns == fullRow) return 1;
        int count = 0;
        uint32_t safe = fullRow & ~(columns | diagonals | antiDiagonals);
        while (safe != 0) {
            const uint32_t queen = safe & -safe;  // the lowest set bit
            safe ^= queen;
            count += place(columns | queen, (diagonals | queen) << 1,
                           (antiDiagonals | queen) >> 1);
        }
        return count;
    }
};
