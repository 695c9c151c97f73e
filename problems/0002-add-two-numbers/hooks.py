"""Add Two Numbers: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST = 100


def validate(arguments: Arguments) -> str | None:
    for name, digits in zip(("l1", "l2"), arguments, strict=True):
        if len(digits) > 1 and digits[-1] == 0:
            return f"{name} must not end in 0, which would be a leading zero"
    return None


def number(dice: Dice, length: int) -> list[int]:
    """Often of digits that keep a carry running."""
    digits = dice.pick((range(10), range(10), (0, 9, 9), (4, 5)))
    return [dice.pick(digits) for _ in range(length - 1)] + [dice.pick(digits) or 1]


def sample(dice: Dice, size: int) -> Arguments:
    lengths = dice.shuffled((size, dice.integer(1, size)))
    return tuple(number(dice, length) for length in lengths)


suite = Suite(
    edges={
        "zeros": ([0], [0]),
        "plus-zero": ([0, 0, 1], [0]),
        "exactly-ten": ([5], [5]),
        "nine-without-carry": ([4, 5], [5, 4]),
        "carry-through-first": ([9, 9, 9], [1]),
        "carry-through-second": ([1], [9, 9, 9]),
        "carry-dies-out": ([9, 9, 3, 9], [2]),
        "past-64-bits": ([9] * 20, [9] * 20),
    },
    sample=sample,
    largest=LONGEST,
    large={
        "all-nines": lambda _: ([9] * LONGEST, [9] * LONGEST),
        "longest-carry": lambda _: ([1], [9] * LONGEST),
        "random": lambda dice: tuple([*dice.uniform(LONGEST - 1, 0, 9), 3] for _ in range(2)),
    },
    worst=lambda _, size: ([9] * size, [9] * size),
    growth=[3, 6, 12, 25, 50, LONGEST],
)
