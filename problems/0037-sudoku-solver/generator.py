"""Seeded puzzles. A clue is removed only if the puzzle provably keeps exactly one solution."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count
from random import Random

from .rules import BOXES, COLUMNS, DIGITS, ROWS, count_solutions, needs_guess, solutions

# Keeps the plainest solver in milliseconds, even under the sanitizers.
STANDARD_EFFORT = 6000
MOST_SOLUTIONS = 200
# Disguises of few-clues-N on which a search without hidden singles goes far astray. Of the first
# thousand seeds, these were among the slowest for fewest_candidates.cpp, yet quick in fixed order.
MISLEADING_SEEDS = {1: (15,), 3: (64, 912)}


def shuffled(rng: Random, items: Iterable[int]) -> list[int]:
    """`random()` is the one method whose results Python keeps the same between versions."""
    return sorted(items, key=lambda _: rng.random())


def full_grid(rng: Random) -> str:
    """The boxes on the diagonal do not constrain each other, so any filling of them extends."""
    grid = ["."] * 81
    for box in BOXES[::4]:
        for cell, digit in zip(shuffled(rng, box), DIGITS, strict=True):
            grid[cell] = digit
    return disguised(rng, solutions("".join(grid), limit=1)[0])


def disguised(rng: Random, puzzle: str) -> str:
    """The same puzzle with its digits, bands, rows and columns reordered."""
    rows, columns = (
        [3 * band + line for band in shuffled(rng, range(3)) for line in shuffled(rng, range(3))]
        for _ in range(2)
    )
    relabel = str.maketrans(DIGITS, "".join(map(str, shuffled(rng, range(1, 10)))))
    return "".join(puzzle[9 * row + column] for row in rows for column in columns).translate(
        relabel
    )


def written(puzzle: str, cell: int, digit: str) -> str:
    return puzzle[:cell] + digit + puzzle[cell + 1 :]


def thinned(
    rng: Random,
    puzzle: str,
    clues: int = 0,
    first: Iterable[int] = (),
    allowed: Callable[[str], bool] = lambda _: True,
) -> str:
    """Remove the clues in `first`, then others at random, until `clues` remain or none can go."""
    for cell in (*first, *shuffled(rng, range(81))):
        if puzzle and clue_count(puzzle) > clues and puzzle[cell] != ".":
            thinner = written(puzzle, cell, ".")
            if count_solutions(thinner) == 1 and allowed(thinner):
                puzzle = thinner
    return puzzle


def clue_count(puzzle: str) -> int:
    return 81 - puzzle.count(".")


def fixed_order_effort(puzzle: str, limit: int) -> int:
    """How many digits a search in reading order places, counted up to `limit`."""
    units = [(cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3) for cell in range(81)]
    used = [0] * 27
    for cell, digit in enumerate(puzzle):
        for unit in units[cell] if digit != "." else ():
            used[unit] |= 1 << int(digit)
    empty = [units[cell] for cell in range(81) if puzzle[cell] == "."]
    effort = 0

    def stops(depth: int) -> bool:
        nonlocal effort
        if depth == len(empty) or effort >= limit:
            return True
        row, column, box = empty[depth]
        before = used[row], used[column], used[box]
        legal = 0b1111111110 & ~(before[0] | before[1] | before[2])
        while legal:
            bit = legal & -legal
            legal ^= bit
            effort += 1
            used[row], used[column], used[box] = (each | bit for each in before)
            if stops(depth + 1):
                return True
        used[row], used[column], used[box] = before
        return False

    stops(0)
    return effort


def is_gentle(puzzle: str) -> bool:
    return fixed_order_effort(puzzle, STANDARD_EFFORT) < STANDARD_EFFORT


def sparse(rng: Random, clues: int) -> str:
    """Walk among minimal puzzles, one swapped clue at a time, until few enough remain."""
    while True:
        puzzle, visited = thinned(rng, full_grid(rng)), set()
        while puzzle:
            if clue_count(puzzle) <= clues:
                return puzzle
            visited.add(puzzle)
            fresh = (each for each in swaps(rng, puzzle) if each not in visited)
            puzzle = thinned(rng, next(fresh, ""))


def swaps(rng: Random, puzzle: str) -> Iterator[str]:
    """Take one clue away, and add any other that only one of the resulting solutions has."""
    for removed in shuffled(rng, (cell for cell in range(81) if puzzle[cell] != ".")):
        loose = written(puzzle, removed, ".")
        grids = solutions(loose, limit=MOST_SOLUTIONS)
        for cell in shuffled(rng, range(81)) if len(grids) < MOST_SOLUTIONS else ():
            digits = [grid[cell] for grid in grids]
            yield from (written(loose, cell, each) for each in DIGITS if digits.count(each) == 1)


def against_fixed_order(puzzle: str) -> str:
    """Put the emptiest rows first, and relabel so that each early cell is tried with 9 last."""
    rows = [puzzle[start : start + 9] for start in range(0, 81, 9)]
    bands = [sorted(rows[top : top + 3], key=lambda row: -row.count(".")) for top in (0, 3, 6)]
    puzzle = "".join(sorted(map("".join, bands), key=lambda band: -band.count(".")))
    (grid,) = solutions(puzzle)
    order = dict.fromkeys(grid[cell] for cell in range(81) if puzzle[cell] == ".")
    return puzzle.translate(str.maketrans("".join(order), DIGITS[::-1]))


def _first(name: str, make: Callable[[Random], str], *wanted: Callable[[str], bool]) -> str:
    """Each puzzle is seeded by its name, so adding one changes no other."""
    rng = Random(name)
    while True:
        puzzle = make(rng)
        if all(test(puzzle) for test in wanted):
            return puzzle


def _without(name: str, cells: list[int], clues: int) -> str:
    return _first(
        name,
        lambda rng: thinned(rng, full_grid(rng), clues, cells),
        lambda puzzle: all(puzzle[cell] == "." for cell in cells),
        is_gentle,
    )


def _without_digit(name: str, digit: str) -> str:
    def make(rng: Random) -> str:
        return thinned(rng, full_grid(rng).replace(digit, "."), 34)

    return _first(name, make, is_gentle)


def _singles_only(name: str, clues: int) -> str:
    def make(rng: Random) -> str:
        return thinned(rng, full_grid(rng), clues, allowed=lambda each: not needs_guess(each))

    return _first(name, make, is_gentle)


def _guessing(name: str, clues: int) -> str:
    return _first(name, lambda rng: thinned(rng, full_grid(rng), clues), needs_guess, is_gentle)


def bundled_puzzles() -> Iterator[tuple[str, str, str]]:
    """Tier, name and puzzle."""
    yield "example", "statement", _singles_only("statement", 36)
    yield "standard", "full", _without("full", [], 81)
    for place, cell in (("first", 0), ("middle", 40), ("last", 80)):
        yield "standard", f"one-empty-{place}", _without(place, [cell], 80)
    for kind, units in (("row", ROWS), ("column", COLUMNS), ("box", BOXES)):
        for index in (0, 4, 8):
            name = f"empty-{kind}-{index + 1}"
            yield "standard", name, _without(name, units[index], 38)
    cross = sorted({*ROWS[4], *COLUMNS[4], *BOXES[4]})
    yield "standard", "empty-row-column-box", _without("cross", cross, 40)
    for digit in "159":
        yield "standard", f"no-digit-{digit}", _without_digit(f"no-{digit}", digit)
    for clues in (75, 70, 65, 60, 55, 50, 45, 40, 35, 32, 30, 28):
        yield "standard", f"singles-{clues}", _singles_only(f"singles-{clues}", clues)
    for number, clues in enumerate((36, 34, 32, 30, 29, 28, 27, 26, 25, 24, 0, 0), 1):
        yield "standard", f"guessing-{number}", _guessing(f"guessing-{number}", clues)
    misleading = count(1)
    for number, clues in enumerate((21, 20, 20, 20, 20, 19), 1):
        puzzle = sparse(Random(f"sparse-{number}"), clues)
        yield "hard", f"few-clues-{number}", puzzle
        yield "hard", f"anti-order-{number}", against_fixed_order(puzzle)
        for seed in MISLEADING_SEEDS.get(number, ()):
            yield "hard", f"hidden-singles-{next(misleading)}", disguised(Random(seed), puzzle)
