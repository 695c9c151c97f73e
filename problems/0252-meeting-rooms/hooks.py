"""Meeting Rooms: its promise and its cases."""

from itertools import pairwise

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 1_000_000, 10_000


def validate(arguments: Arguments) -> str | None:
    (intervals,) = arguments
    if any(start >= end for start, end in intervals):
        return "each meeting must start before it ends"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    """A day with no clash, in which one meeting may then overrun."""
    times = sorted(dice.distinct(size + 1, *dice.window(4 * size, 0, HIGH - 2)))
    meetings = [[start, max(start + 1, end - dice.integer(0, 1))] for start, end in pairwise(times)]
    if dice.chance(0.6):
        dice.pick(meetings)[1] += dice.integer(1, 2)
    return (dice.shuffled(meetings),)


def back_to_back(dice: Dice, size: int) -> list[list[int]]:
    return dice.shuffled([100 * at, 100 * at + 100] for at in range(size))


suite = Suite(
    edges={
        "empty": ([],),
        "one": ([[0, HIGH]],),
        "back-to-back": ([[3, 5], [0, 3]],),
        "equal": ([[2, 4], [2, 4]],),
        "same-start": ([[2, 4], [2, 9]],),
        "same-end": ([[5, 9], [2, 9]],),
        "nested": ([[4, 5], [1, 9]],),
        "first-and-last": ([[1, 4], [10, 12], [6, 8], [3, 5]],),
        "clash-at-the-end": ([[0, 1], [2, HIGH], [HIGH - 1, HIGH]],),
        "many-equal": ([[3, 5]] * 40,),
    },
    sample=sample,
    largest=500,
    large={
        "full-day": lambda dice: (back_to_back(dice, LONGEST),),
        "late-clash": lambda dice: ([*back_to_back(dice, LONGEST - 1), [HIGH - 101, HIGH]],),
    },
    worst=lambda dice, size: (back_to_back(dice, size),),
    growth=[1 << power for power in range(2, 14)],
)
