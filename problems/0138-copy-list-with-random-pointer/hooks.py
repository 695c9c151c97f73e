"""Copy List with Random Pointer: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -10_000, 10_000, 1000


def sample(dice: Dice, size: int) -> Arguments:
    values = dice.array(size, LOW, HIGH)
    return ([[value, None if dice.chance(0.2) else dice.integer(0, size - 1)] for value in values],)


def all_to_last(_: Dice, size: int) -> Arguments:
    return ([[value, size - 1] for value in range(size)],)


suite = Suite(
    edges={
        "empty": ([],),
        "one": ([[0, None]],),
        "one-to-itself": ([[1, 0]],),
        "each-other": ([[1, 1], [2, 0]],),
        "all-null": ([[1, None], [2, None], [3, None]],),
        "all-to-themselves": ([[1, 0], [2, 1], [3, 2]],),
        "equal-values": ([[7, 2], [7, 0], [7, 1], [7, None]],),
        "both-ends": ([[LOW, 2], [-1, 2], [HIGH, 0]],),
    },
    sample=sample,
    largest=300,
    small=[1, 2, 3, 4, 5, 6, 7, 8] * 3 + [12, 20],
    large={
        "random": lambda dice: sample(dice, LONGEST),
        "all-to-last": lambda dice: all_to_last(dice, LONGEST),
        "mirrored": lambda _: ([[HIGH, index] for index in reversed(range(LONGEST))],),
    },
    worst=all_to_last,
    growth=[1 << power for power in range(2, 10)],
)
