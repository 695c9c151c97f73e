"""Puzzles that take hundreds of guesses even when every single is placed for free.

A seeded search finds them, one changed clue at a time. It takes a minute, so `deep_steps.txt`
records the steps that led to each puzzle, and the generator only replays those. To search again:

    cd problems && python -m 0037-sudoku-solver.deep > 0037-sudoku-solver/deep_steps.txt
"""

import heapq
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from .generator import full_grid, swaps, thinned, written
from .rules import count_guesses

NAMES = ("deep-1", "deep-2", "deep-3")
ROUNDS = 150
SWAPS_A_ROUND = 60


def bundled_puzzles() -> Iterator[tuple[str, str, str]]:
    """Tier, name and puzzle."""
    for line in Path(__file__).with_name("deep_steps.txt").read_text().splitlines():
        name, *steps = line.split()
        puzzle = _start(Random(name))
        for step in steps:
            cell, digit = step.split("=")
            puzzle = written(puzzle, int(cell), digit)
        yield "hard", name, puzzle


def _start(rng: Random) -> str:
    return thinned(rng, full_grid(rng))


def _depth(puzzle: str) -> int:
    """The easier of two orientations, so that one solver's bad luck does not count as depth."""
    return min(count_guesses(puzzle), count_guesses(puzzle[::-1]))


def _changes(before: str, after: str) -> list[str]:
    return [f"{cell}={after[cell]}" for cell in range(81) if after[cell] != before[cell]]


def search(name: str) -> list[str]:
    """Best first: each round tries swapping a clue of the deepest puzzle not yet tried."""
    rng = Random(name)
    start = _start(rng)
    steps_to: dict[str, list[str]] = {start: []}
    deepest = (-_depth(start), start)
    untried = [deepest]
    for _ in range(ROUNDS):
        _, parent = heapq.heappop(untried)
        for child in islice(swaps(rng, thinned(rng, parent)), SWAPS_A_ROUND):
            if child not in steps_to:
                steps_to[child] = steps_to[parent] + _changes(parent, child)
                entry = (-_depth(child), child)
                heapq.heappush(untried, entry)
                deepest = min(deepest, entry)
    return steps_to[deepest[1]]


if __name__ == "__main__":
    for each in NAMES:
        print(each, *search(each))
