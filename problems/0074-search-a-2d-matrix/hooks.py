"""Search a 2D Matrix: its promises and its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, SIDE = -10_000, 10_000, 100


def validate(arguments: Arguments) -> str | None:
    matrix, _ = arguments
    for index, row in enumerate(matrix):
        if row != sorted(row):
            return f"row {index} must be in non-decreasing order"
        if index > 0 and row[0] <= matrix[index - 1][-1]:
            return f"row {index} must start higher than row {index - 1} ends"
    return None


def in_rows(cells: list[int], columns: int) -> list[list[int]]:
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


def sample(dice: Dice, size: int) -> Arguments:
    rows, columns = dice.integer(1, size), dice.integer(1, size)
    bounds = dice.window(2 * rows * columns + 1, LOW, HIGH)
    cells = sorted(dice.distinct(rows * columns, *bounds))
    for index in range(len(cells)):
        if index % columns > 0 and dice.chance(0.15):
            cells[index] = cells[index - 1]
    target = dice.pick(cells) if dice.chance(0.3) else dice.integer(*bounds)
    return in_rows(cells, columns), target


def absent_from_last_row(_: Dice, side: int) -> Arguments:
    cells = list(range(LOW, LOW + 2 * side * side, 2))
    return in_rows(cells, side), cells[-side] + 1


SPREAD = in_rows([*range(LOW, HIGH - 2, 2), HIGH], SIDE)

suite = Suite(
    edges={
        "one-present": ([[0]], 0),
        "one-absent": ([[0]], 1),
        "one-row": ([[1, 3, 5, 7]], 7),
        "one-column": ([[1], [3], [5], [7]], 5),
        "start-of-a-row": ([[1, 2, 3], [5, 6, 7]], 5),
        "end-of-a-row": ([[1, 2], [4, 5], [7, 8]], 5),
        "below-all": ([[1, 2], [4, 5]], LOW),
        "above-all": ([[1, 2], [4, 5]], HIGH),
        "level-rows": ([[2, 2, 2], [4, 4, 4]], 3),
        "both-ends": ([[LOW, -1], [0, HIGH]], LOW),
    },
    sample=sample,
    largest=30,
    small=[2, 3, 4, 5] * 9 + [8, 10],
    large={
        "first": lambda _: (SPREAD, LOW),
        "last": lambda _: (SPREAD, HIGH),
        "absent": lambda dice: absent_from_last_row(dice, SIDE),
    },
    worst=absent_from_last_row,
    growth=[2, 4, 8, 16, 32, 64, SIDE],
)
