"""Merge Triplets to Form Target Triplet: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 1000, 100_000


def sample(dice: Dice, size: int) -> Arguments:
    """Each position gets a supplier, which is sometimes spoilt, among triplets that are no help."""
    target = dice.uniform(3, 2, dice.pick((5, 9, HIGH - 1)))
    triplets = [[dice.integer(1, wanted - 1) for wanted in target] for _ in range(size)]
    for position in range(3):
        dice.pick(triplets)[position] = target[position]
    for triplet in triplets:
        if dice.chance(0.25):
            position = dice.integer(0, 2)
            triplet[position] = target[position] + dice.pick((1, 1, -1))
    return triplets, target


def last_never_matches(dice: Dice, size: int) -> Arguments:
    return [[*dice.uniform(2, 1, 5), dice.integer(1, 4)] for _ in range(size)], [5, 5, 5]


def mostly_too_large(dice: Dice) -> Arguments:
    spoilt = [dice.shuffled([5, 6, dice.integer(1, 9)]) for _ in range(LONGEST - 3)]
    return [[5, 1, 1], *spoilt, [1, 5, 1], [1, 1, 5]], [5, 5, 5]


suite = Suite(
    edges={
        "already-there": ([[1, 1, 1]], [1, 1, 1]),
        "all-too-large": ([[2, 2, 2]], [1, 1, 1]),
        "all-too-small": ([[1, 2, 3], [2, 1, 3]], [4, 4, 4]),
        "one-supplies-two": ([[5, 6, 1], [1, 1, 7]], [5, 6, 7]),
        "first-too-large": ([[6, 6, 1], [5, 1, 7]], [5, 6, 7]),
        "second-too-large": ([[5, 7, 1], [1, 6, 7]], [5, 6, 7]),
        "third-too-large": ([[5, 1, 8], [1, 6, 7]], [5, 6, 7]),
        "one-position-thrice": ([[5, 1, 1], [5, 2, 2], [5, 3, 3]], [5, 6, 7]),
        "wrong-positions": ([[3, 2, 1], [2, 3, 1], [1, 1, 2]], [3, 3, 3]),
        "both-ends": ([[HIGH, 1, 1], [1, 1, HIGH]], [HIGH, 1, HIGH]),
    },
    sample=sample,
    largest=300,
    small=[1, 2, 3, 4, 5, 6, 7, 8] * 4 + [12, 20],
    large={
        "last-never-matches": lambda dice: last_never_matches(dice, LONGEST),
        "mostly-too-large": mostly_too_large,
        "largest-target": lambda dice: (dice.grid(10_000, 3, range(1, HIGH + 1)), [HIGH] * 3),
    },
    worst=lambda _, size: ([[5, 5, 4]] * size, [5, 5, 5]),
    growth=[1 << power for power in range(1, 12)],
)
