"""Detect Squares: its cases."""

from collections.abc import Sequence

from judge.hooks import Arguments, Dice, Suite

HIGH, MOST_CALLS = 1000, 3000
Point = tuple[int, int]
Call = tuple[str, Point]


def case(calls: Sequence[Call]) -> Arguments:
    names = ["DetectSquares", *(name for name, _ in calls)]
    return names, [[], *([list(point)] for _, point in calls)]


def add_then_count(added: Sequence[Point], counted: Sequence[Point]) -> Arguments:
    return case([("add", point) for point in added] + [("count", point) for point in counted])


def on_a_lattice(dice: Dice, size: int, lines: int, spacing: int, adds: float) -> Arguments:
    """Points on a few evenly spaced lines, so that squares are common."""
    room = HIGH - (lines - 1) * spacing
    left, bottom = (dice.pick((0, dice.integer(0, room), room)) for _ in range(2))
    calls = []
    for _ in range(size - 1):
        x, y = dice.uniform(2, 0, lines - 1)
        name = "add" if dice.chance(adds) else "count"
        calls.append((name, (left + x * spacing, bottom + y * spacing)))
    return case([*calls, ("count", (left, bottom))])


def sample(dice: Dice, size: int) -> Arguments:
    lines = dice.integer(2, 3 + size // 30)
    return on_a_lattice(dice, size, lines, dice.pick((1, 2, 7, HIGH // (lines - 1))), adds=0.67)


def nested_squares(_: Dice, size: int) -> Arguments:
    sides = range(1, size // 4 + 1)
    corners = [corner for side in sides for corner in ((0, side), (side, 0), (side, side))]
    return add_then_count(corners, [(0, 0)] * len(sides))


UNIT = [(0, 0), (0, 1), (1, 0), (1, 1)]
WIDEST = [(x * HIGH, y * HIGH) for x, y in UNIT]
THREE_BY_THREE = [(x, y) for x in (4, 5, 6) for y in (1, 2, 3)]

suite = Suite(
    edges={
        "nothing-added": add_then_count([], [(0, 0)]),
        # Enough new keys to make a hash map grow, if it is indexed while a loop is inside it.
        "lookups-grow-the-map": add_then_count(
            [corner for side in (1, 2, 3) for corner in ((0, side), (side, 0), (side, side))]
            + [(side, side) for side in range(4, 8)],
            [(0, 0)],
        ),
        "no-area": add_then_count([(3, 3)] * 3, [(3, 3)]),
        "unit-square": add_then_count(UNIT, UNIT),
        "widest-square": add_then_count(WIDEST, WIDEST),
        "all-four-directions": add_then_count(THREE_BY_THREE, THREE_BY_THREE),
        "rectangle": add_then_count([(1, 4), (3, 1), (3, 4)], [(1, 1)]),
        "tilted-square": add_then_count([(1, 2), (2, 1), (3, 2)], [(2, 3)]),
        "copies-multiply": add_then_count([(0, 1)] * 2 + [(1, 0)] * 3 + [(1, 1)] * 4, [(0, 0)]),
        "query-is-stored-twice": add_then_count([(0, 0), *UNIT], [(0, 0)]),
        "counting-stores-nothing": add_then_count(UNIT[:2], UNIT[2:] * 2),
        "keys-collide-in-base-1000": add_then_count([(1, 0), (1, 999), (1, 1000)], [(0, 999)]),
        "keys-collide-as-text": add_then_count([(11, 1), (11, 11)], [(1, 1)]),
    },
    sample=sample,
    largest=300,
    small=[6, 8, 10, 12, 16, 20] * 3 + [30, 40, 60],
    large={
        # Few enough counts that trying all 1,000 side lengths for each still passes.
        "crowded": lambda dice: on_a_lattice(dice, MOST_CALLS, 16, 66, adds=0.89),
        "nested-squares": lambda dice: nested_squares(dice, MOST_CALLS // 5),
        "a-billion-ways": lambda _: add_then_count(WIDEST[1:] * 997, WIDEST[:1] * 9),
    },
    worst=nested_squares,
    growth=(16, 32, 64, 128, 256, 512, 1024),
)
