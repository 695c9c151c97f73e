// Random puzzles, each proved by brute force to have exactly one solution.
#pragma once

#include <random>

#include "ladder.hpp"

struct Puzzle {
    Board clues;
    Board solution;
};

// Removes clues down to `clues`, or until none can go.
Puzzle make_puzzle(std::mt19937& random, int clues);
