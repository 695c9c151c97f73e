"""Swim in Rising Water: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

SIDE = 50
SIDES = {side * side: side for side in (4, 6, 8, 12, 16, 24, 34, 48)}


def validate(arguments: Arguments) -> str | None:
    (grid,) = arguments
    if sorted(height for row in grid for height in row) != list(range(len(grid) ** 2)):
        return "the heights must be the numbers from 0 to n * n - 1, each once"
    return None


def rising(cells: list[tuple[int, int]], side: int) -> Arguments:
    """The grid whose cells are covered in that order."""
    heights = {cell: height for height, cell in enumerate(cells)}
    return ([[heights[row, column] for column in range(side)] for row in range(side)],)


def shuffled_cells(dice: Dice, side: int) -> list[tuple[int, int]]:
    return dice.shuffled((row, column) for row in range(side) for column in range(side))


def sample(dice: Dice, size: int) -> Arguments:
    """The start and the goal are mostly low, or one of them would often be the answer."""
    cells = shuffled_cells(dice, size)
    if dice.chance(0.7):
        cells.sort(key=lambda cell: cell not in ((0, 0), (size - 1, size - 1)))
    return rising(cells, size)


def winding(dice: Dice, side: int, upright: bool = False) -> Arguments:
    """A low channel runs to and fro between high walls."""

    def is_wall(cell: tuple[int, int]) -> bool:
        line, place = cell[::-1] if upright else cell
        return line % 2 == 1 and place != (side - 1 if line % 4 == 1 else 0)

    return rising(sorted(shuffled_cells(dice, side), key=is_wall), side)


def goal_is_highest(dice: Dice, side: int) -> Arguments:
    ranks = {(0, 0): -1, (side - 1, side - 1): 1}
    return rising(sorted(shuffled_cells(dice, side), key=lambda cell: ranks.get(cell, 0)), side)


suite = Suite(
    edges={
        "one": ([[0]],),
        "start-is-highest": ([[3, 0], [1, 2]],),
        "down-first": ([[0, 3], [2, 1]],),
        "right-first": ([[0, 2], [3, 1]],),
        "corners-do-not-link": ([[0, 8, 3], [7, 1, 5], [4, 6, 2]],),
        "must-go-left": winding(Dice("left"), 5),
        "must-go-up": winding(Dice("up"), 5, upright=True),
    },
    sample=sample,
    largest=20,
    small=[2, 3, 4, 5, 6] * 6 + [8, 10, 12],
    large={
        "winding": lambda dice: winding(dice, SIDE - 1),
        "goal-is-highest": lambda dice: goal_is_highest(dice, SIDE),
        "rough": lambda dice: sample(dice, SIDE),
    },
    worst=lambda dice, size: goal_is_highest(dice, SIDES[size]),
    growth=list(SIDES),
)
