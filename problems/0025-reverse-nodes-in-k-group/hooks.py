"""Reverse Nodes in k-Group: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = 0, 1000, 5000


def sample(dice: Dice, size: int) -> Arguments:
    most = size if dice.chance(0.4) else (size + 1) // 2
    return dice.array(size, LOW, HIGH), dice.integer(1, most)


suite = Suite(
    edges={
        "one": ([0], 1),
        "groups-of-one": ([1, 2, 3], 1),
        "one-group": ([1, 2, 3, 4], 4),
        "no-leftover": ([1, 2, 3, 4, 5, 6], 2),
        "one-left-over": ([1, 2, 3, 4], 3),
        "one-short-of-a-group": ([1, 2, 3, 4, 5, 6, 7], 4),
        "repeated-values": ([1, 2, 2, 1, 1, 2, 1], 3),
        "both-ends": ([LOW, HIGH], 2),
    },
    sample=sample,
    largest=500,
    large={
        "most-groups": lambda dice: (dice.uniform(LONGEST, LOW, HIGH), 1),
        "pairs": lambda _: ([LOW, HIGH] * (LONGEST // 2), 2),
        "just-over-half": lambda dice: (dice.uniform(LONGEST, LOW, HIGH), LONGEST // 2 + 1),
        "largest-group": lambda dice: (dice.uniform(LONGEST, LOW, HIGH), LONGEST),
    },
    worst=lambda dice, size: (dice.uniform(size, LOW, HIGH), 2),
    growth=[1 << power for power in range(2, 13)],
)
