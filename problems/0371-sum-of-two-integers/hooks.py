"""Sum of Two Integers: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH = -1000, 1000


def sample(dice: Dice, size: int) -> Arguments:
    a, b = dice.uniform(2, -size, size)
    return (a, -a) if dice.chance(0.1) else (a, b)


suite = Suite(
    edges={
        "zeros": (0, 0),
        "first-is-zero": (0, 7),
        "second-is-zero": (7, 0),
        "zero-and-negative": (0, -7),
        "negative-and-zero": (-7, 0),
        "equal": (1, 1),
        "long-carry": (511, 1),
        "carry-off-the-end": (-1, 1),
        "long-borrow": (512, -1),
        "both-negative": (-1, -1),
        "negative-is-larger": (3, -10),
        "no-shared-bit": (341, 682),
        "both-ends": (HIGH, LOW),
    },
    sample=sample,
    largest=HIGH,
    small=[4, 10, 30, 100, HIGH, HIGH] * 6,
    large={"largest": lambda _: (HIGH, HIGH), "smallest": lambda _: (LOW, LOW)},
    # The carry runs from the lowest bit off the end of the word.
    worst=lambda _, size: (size, -size),
    growth=[2**bits - 1 for bits in range(2, 10)],
)
