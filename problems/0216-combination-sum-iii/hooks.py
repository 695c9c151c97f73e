"""Combination Sum III: its cases."""

from judge.hooks import Arguments, Dice, Suite

COUNTS, LARGEST = range(2, 10), 60


def least_sum(count: int) -> int:
    return count * (count + 1) // 2


def greatest_sum(count: int) -> int:
    return 10 * count - least_sum(count)


def sample(dice: Dice, size: int) -> Arguments:
    count = max(size, COUNTS[0])
    if dice.chance(0.15):
        return count, dice.integer(1, LARGEST)
    return count, dice.integer(least_sum(count), greatest_sum(count))


suite = Suite(
    edges={
        "smallest": (2, 1),
        "twice-a-digit": (2, 10),
        "one-digit-would-do": (2, 9),
        "far-too-much": (2, LARGEST),
        "far-too-little": (9, 1),
        **{f"below-least-of-{k}": (k, least_sum(k) - 1) for k in COUNTS},
        **{f"least-of-{k}": (k, least_sum(k)) for k in COUNTS},
        **{f"greatest-of-{k}": (k, greatest_sum(k)) for k in COUNTS[:-1]},
        **{f"above-greatest-of-{k}": (k, greatest_sum(k) + 1) for k in COUNTS},
    },
    sample=sample,
    largest=COUNTS[-1],
    small=[2, 3, 4, 5, 6, 7, 8] * 5,
    large={"most-answers": lambda _: (5, 25), "largest": lambda _: (9, LARGEST)},
    # Nine digits bound the work, and these sums are too large to cut any of it short.
    worst=lambda _, size: (2, size),
    growth=(18, 27, 40, LARGEST),
)
