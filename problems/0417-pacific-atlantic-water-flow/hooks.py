"""Pacific Atlantic Water Flow: its cases."""

from judge.hooks import Arguments, Dice, Suite

SIDE, HIGH = 200, 100_000
SIDES = {side * side: side for side in (4, 6, 8, 12, 16, 24, 32, 48, 64, 96)}


def sample(dice: Dice, size: int) -> Arguments:
    rows, columns = dice.shuffled((size, dice.integer((size + 1) // 2, size)))
    low, high = dice.window(dice.pick((3, 4, 10, 30)), 0, HIGH)
    return (dice.grid(rows, columns, range(low, high + 1)),)


def basin(side: int) -> Arguments:
    """A plain inside a wall with one gap, to which the ways are countless."""
    plain = [[1, *[0] * (side - 2), 1] for _ in range(side - 2)]
    return ([[1, 0, *[1] * (side - 2)], *plain, [1] * side],)


def ramps() -> Arguments:
    """Long slopes between ridges, so that a climb covers the whole island."""
    return ([[HIGH] * SIDE if row % 2 else list(range(SIDE)) for row in range(SIDE)],)


def winding(side: int) -> Arguments:
    """One slope that runs to and fro through every row."""
    rows = [list(range(row * side, (row + 1) * side)) for row in range(side)]
    return ([row[::-1] if at % 2 else row for at, row in enumerate(rows)],)


suite = Suite(
    edges={
        "one": ([[0]],),
        "one-row": ([[3, 1, 2]],),
        "one-column": ([[1], [5], [0]],),
        "all-zero": ([[0, 0, 0], [0, 0, 0]],),
        "all-highest": ([[HIGH, HIGH], [HIGH, HIGH]],),
        "pit": ([[HIGH, HIGH, HIGH], [HIGH, 0, HIGH], [HIGH, HIGH, HIGH]],),
        "spiral": ([[1, 2, 3, 4], [12, 13, 14, 5], [11, 16, 15, 6], [10, 9, 8, 7]],),
        "down-to-the-pacific": ([[9, 9, 9, 9], [9, 9, 5, 4], [1, 2, 3, 9], [9, 9, 9, 9]],),
        "up-to-the-atlantic": ([[9, 9, 9, 9], [9, 3, 2, 1], [4, 5, 9, 9], [9, 9, 9, 9]],),
        "level-ridge": ([[9, 2, 9, 9], [9, 2, 2, 9], [9, 2, 2, 9], [9, 9, 2, 9]],),
    },
    sample=sample,
    largest=16,
    small=[2, 3, 4, 5, 6] * 6 + [7, 8],
    large={
        "basin": lambda _: basin(30),
        "winding": lambda _: winding(40),
        "ramps": lambda _: ramps(),
        "largest": lambda dice: (dice.grid(SIDE, SIDE, range(HIGH + 1)),),
    },
    worst=lambda _, size: ([[0] * SIDES[size]] * SIDES[size],),
    growth=list(SIDES),
)
