"""Unique Paths: its promise and its cases."""

from math import comb

from judge.hooks import Arguments, Dice, Suite

SIDE, MOST_ROUTES = 100, 2_000_000_000


def fits(m: int, n: int) -> bool:
    return comb(m + n - 2, m - 1) <= MOST_ROUTES


def validate(arguments: Arguments) -> str | None:
    return None if fits(*arguments) else f"the answer must be at most {MOST_ROUTES:,}"


def longest_beside(side: int) -> int:
    return max(other for other in range(1, SIDE + 1) if fits(side, other))


def sample(dice: Dice, size: int) -> Arguments:
    return tuple(dice.shuffled((size, dice.integer(1, min(2 * size, longest_beside(size))))))


suite = Suite(
    edges={
        "one-cell": (1, 1),
        "one-row": (1, SIDE),
        "one-column": (SIDE, 1),
        "two-by-two": (2, 2),
        "two-rows": (2, SIDE),
        **{f"widest-of-{rows}-rows": (rows, longest_beside(rows)) for rows in (8, 10, 13)},
    },
    sample=sample,
    largest=SIDE,
    small=[*range(2, 21), 25, 30, 40, 50, 60, 80, 99],
    large={
        "nearly-square": lambda _: (17, longest_beside(17)),
        "tallest": lambda _: (SIDE, longest_beside(SIDE)),
        "widest": lambda _: (longest_beside(SIDE), SIDE),
        "tall": lambda _: (longest_beside(9), 9),
    },
    worst=lambda _, size: (size, size),
    growth=range(1, 18),
)
