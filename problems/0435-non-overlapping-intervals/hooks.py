"""Non-overlapping Intervals: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -50_000, 50_000, 100_000


def validate(arguments: Arguments) -> str | None:
    (intervals,) = arguments
    if any(start >= end for start, end in intervals):
        return "each interval must start before it ends"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    low, high = dice.window(2 * size + 2, LOW, HIGH)
    return (dice.intervals(size, low, high, 1, dice.pick((2, 4, 9))),)


def scattered(dice: Dice, size: int) -> Arguments:
    """Many are kept, and many cancelled."""
    return (dice.intervals(size, -size // 2, size // 2, 1, 5),)


suite = Suite(
    edges={
        "one": ([[0, 1]],),
        "touching": ([[3, 4], [2, 3], [1, 2]],),
        "long-one-first": ([[1, 10], [2, 3], [4, 5], [6, 7]],),
        "short-one-between": ([[1, 5], [4, 7], [6, 10]],),
        "nested": ([[1, 8], [2, 7], [3, 6], [4, 5]],),
        "negative": ([[-9, -7], [-6, -4], [-5, -1]],),
        "both-ends": ([[HIGH - 1, HIGH], [LOW, HIGH], [LOW, LOW + 1]],),
        "many-equal": ([[3, 5]] * 40,),
    },
    sample=sample,
    largest=1000,
    large={
        "scattered": lambda dice: scattered(dice, LONGEST),
        "all-fit": lambda _: ([[at - 1, at] for at in range(HIGH, HIGH - 5000, -1)],),
        "long": lambda dice: (dice.intervals(5000, LOW, HIGH, 1),),
    },
    worst=scattered,
)
