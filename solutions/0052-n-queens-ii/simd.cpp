// N-Queens II by meeting in the middle, 256 pairs of half boards at a time.
//
// Idea:   backtracking rediscovers the same bottom halves under every top
//         half. Instead, list the top halves and the bottom halves once, and
//         count the pairs that fit. HalfBoards explains how.
// Cost:   still exponential, and memory grows too: some 20 MB at n = 18, the
//         last n whose answer fits an int.
// Change: from symmetry.cpp, joining lists replaces the search, and rotations
//         and flips save work as well as the mirror.

#include "half_boards.hpp"  // `judge show 52 simd` prints both files as one

using namespace half_boards;

class Solution {
public:
    int totalNQueens(int n) {
        if (n < kSmallestToSplit) return countSmall(n);
        HalfBoards boards(n);
        for (size_t i = 0; i < boards.quarterCount(); ++i) boards.listPieces(i);
        Workspace work;
        int count = 0;
        for (size_t i = 0; i < boards.splitCount(); ++i) {
            count += boards.countBoards(i, work);
        }
        return count;
    }
};
