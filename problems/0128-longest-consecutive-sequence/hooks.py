"""Longest Consecutive Sequence: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -(10**9), 10**9, 100_000


def sample(dice: Dice, size: int) -> Arguments:
    width = dice.pick((size, size + 2, 2 * size))
    return (dice.uniform(size, *dice.window(width, LOW, HIGH)),)


def one_run(dice: Dice, size: int) -> Arguments:
    return (dice.shuffled(range(-size // 2, size // 2)),)


def scattered(dice: Dice) -> Arguments:
    ends = [*range(LOW, LOW + 40), *range(HIGH - 40, HIGH + 1)]
    return (dice.shuffled(ends + dice.uniform(10_000, LOW, HIGH)),)


suite = Suite(
    edges={
        "empty": ([],),
        "one": ([0],),
        "all-equal": ([4, 4, 4],),
        "repeat-inside": ([1, 2, 2, 3],),
        "across-zero": ([1, -1, 0, -2],),
        "gaps-of-one": ([2, 4, 6, 8],),
        "falling": ([5, 4, 3, 2, 1],),
        "longest-is-highest": ([1, 2, 7, 8, 9],),
        "joined-last": ([1, 2, 4, 5, 3, 3],),
        "both-ends": ([HIGH, LOW, HIGH - 1],),
        "far-apart": ([LOW, HIGH],),
    },
    sample=sample,
    largest=1000,
    large={
        "one-run": lambda dice: one_run(dice, LONGEST),
        "lowest-repeated": lambda _: ([0] * 70_000 + list(range(1, 30_001)),),
        "scattered": scattered,
    },
    worst=one_run,
    growth=[3 << power for power in range(1, 13)],
)
