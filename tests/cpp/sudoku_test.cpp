#include <gtest/gtest.h>

#include <cstdlib>

#include "sudoku_generator.hpp"

// SUDOKUS=100000 makes this the long check.
TEST(Sudoku, EveryVariantFindsTheOneSolution) {
    const char* wanted = std::getenv("SUDOKUS");
    const int count = wanted != nullptr ? std::atoi(wanted) : 600;
    ASSERT_GE(ladder<Solver>().size(), 8U);
    std::mt19937 random(37);
    for (int index = 0; index < count; ++index) {
        // Every other puzzle is sparse, since those are what need a search.
        const int clues =
            index % 2 == 0 ? 81 - index / 2 % 50 : 22 + index % 11;
        const Puzzle puzzle = make_puzzle(random, clues);
        for (const auto& [name, solve] : ladder<Solver>()) {
            Board board = puzzle.clues;
            solve(board);
            ASSERT_EQ(board, puzzle.solution) << name << ", puzzle " << index;
        }
    }
}
