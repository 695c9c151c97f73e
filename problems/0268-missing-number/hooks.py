"""Missing Number: its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST = 10_000


def without(missing: int, size: int) -> list[int]:
    return [number for number in range(size + 1) if number != missing]


def sample(dice: Dice, size: int) -> Arguments:
    missing = dice.pick((0, size)) if dice.chance(0.3) else dice.integer(0, size)
    return (dice.shuffled(without(missing, size)),)


suite = Suite(
    edges={
        "only-zero": ([0],),
        "only-one": ([1],),
        "first-missing": ([3, 1, 2],),
        "last-missing": ([2, 0, 1],),
        "second-missing": ([0, 2, 3, 4],),
        "last-but-one-missing": ([0, 1, 2, 4],),
        "zero-at-the-missing-index": ([3, 0, 2],),
        "falling": ([5, 4, 2, 1, 0],),
    },
    sample=sample,
    largest=1000,
    large={
        "longest": lambda dice: (dice.shuffled(without(LONGEST - 123, LONGEST)),),
        "largest-missing": lambda _: (without(LONGEST, LONGEST),),
        "zero-missing": lambda dice: (dice.shuffled(without(0, LONGEST - 1)),),
    },
    worst=lambda _, size: (without(size, size),),
    growth=[1 << power for power in range(1, 14)],
)
