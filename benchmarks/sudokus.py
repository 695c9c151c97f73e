"""Many different Sudokus from a few."""

from collections.abc import Sequence
from importlib import import_module
from random import Random

from judge.problem.cases import Case
from judge.problem.catalog import Problem


def shuffled_copies(sudoku: Problem, cases: Sequence[Case], count: int) -> str:
    """A file of copies of these puzzles, with their digits, bands, rows and columns reordered.

    Published puzzles favour some search orders, and repeats would train the branch predictor.
    """
    assert sudoku.hooks.format_case
    generator = import_module(f"problems.{sudoku.name}.generator")
    puzzles = [sudoku.hooks.format_case(case.arguments) for case in cases]
    rng = Random(0)
    return "".join(f"{generator.disguised(rng, rng.choice(puzzles))}\n" for _ in range(count))
