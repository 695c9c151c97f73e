"""Gas Station: its promise and its cases."""

from itertools import accumulate, pairwise

from judge.hooks import Arguments, Dice, Suite

MOST, LONGEST = 10_000, 100_000


def validate(arguments: Arguments) -> str | None:
    gains = [gas - cost for gas, cost in zip(*arguments, strict=True)]
    if sum(gains) < 0:
        return None
    tanks = list(accumulate(gains, initial=0))
    start = tanks.index(min(tanks))
    # A second start works exactly if this lap passes it with no more fuel than it ends with.
    *on_the_way, at_the_end = accumulate(gains[start:] + gains[:start])
    if any(tank <= at_the_end for tank in on_the_way):
        return "at most one station may work as the start, and several do"
    return None


def stations(gains: list[int], start: int) -> Arguments:
    """The least gas and cost with these differences, turned so that the first is at `start`."""
    turned = gains[len(gains) - start :] + gains[: len(gains) - start]
    return [max(gain, 0) for gain in turned], [max(-gain, 0) for gain in turned]


def sample(dice: Dice, size: int) -> Arguments:
    """The tank is drawn first: above its final level all the way, so that the start is unique."""
    spare = dice.pick((-2, -1, 0, 0, 1, 3))
    floor = max(spare, 0) + 1
    tanks = [0, *dice.uniform(size - 1, floor, floor + dice.pick((2, 9, 9000))), spare]
    gains = [after - before for before, after in pairwise(tanks)]
    extras = dice.uniform(size, 0, 5)
    return tuple(
        [amount + extra for amount, extra in zip(amounts, extras, strict=True)]
        for amounts in stations(gains, dice.integer(0, size - 1))
    )


def long_climb(size: int, start: int) -> Arguments:
    """Nearly every station gains a unit, and a wrong start fails only at the drop at the end."""
    drops = 1 + size // MOST
    each, rest = divmod(size - drops, drops)
    return stations([1] * (size - drops) + [-each] * (drops - 1) + [-each - rest], start)


suite = Suite(
    edges={
        "one-with-nothing": ([0], [0]),
        "one-with-enough": ([5], [4]),
        "one-with-too-little": ([4], [5]),
        "start-first": ([3, 1, 1], [1, 2, 2]),
        "start-last": ([1, 1, 3], [2, 2, 1]),
        "largest-surplus-fails": ([5, 0, 3, 3], [0, 9, 1, 1]),
        "level-stretch": ([0, 0, 0, 2, 0], [0, 0, 1, 0, 0]),
        "one-unit-short": ([1, 1, 4], [3, 3, 1]),
        "both-ends": ([0, MOST], [MOST, 0]),
    },
    sample=sample,
    largest=500,
    large={
        "climb-from-last": lambda _: long_climb(LONGEST, LONGEST - 1),
        "climb-from-first": lambda _: long_climb(LONGEST, 0),
        "largest-one-short": lambda _: ([MOST] * (LONGEST - 1) + [MOST - 1], [MOST] * LONGEST),
    },
    worst=lambda _, size: long_climb(size, size - 1),
)
