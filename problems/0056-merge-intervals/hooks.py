"""Merge Intervals: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 10_000, 10_000


def validate(arguments: Arguments) -> str | None:
    (intervals,) = arguments
    if any(start > end for start, end in intervals):
        return "no interval may end before it starts"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.intervals(size, *dice.window(4 * size, 0, HIGH), 0, dice.pick((2, 4, 9))),)


def points(dice: Dice, size: int) -> Arguments:
    return ([[at, at] for at in dice.distinct(size, 0, HIGH)],)


suite = Suite(
    edges={
        "one": ([[0, 0]],),
        "falling": ([[7, 8], [4, 5], [1, 2]],),
        "nested": ([[1, 9], [2, 3], [5, 6]],),
        "equal": ([[2, 4], [2, 4], [2, 4]],),
        "same-start": ([[1, 6], [1, 2]],),
        "last-covers-all": ([[2, 3], [5, 6], [8, 9], [1, 10]],),
        "bridge-comes-last": ([[1, 3], [5, 7], [3, 5]],),
        "point-beside-a-range": ([[1, 4], [0, 0], [5, 5]],),
        "both-ends": ([[HIGH, HIGH], [0, 0]],),
        "whole-line": ([[HIGH, HIGH], [0, HIGH]],),
        "many-equal": ([[3, 5]] * 40,),
    },
    sample=sample,
    largest=500,
    large={
        "points": lambda dice: points(dice, LONGEST),
        "falling-chain": lambda _: ([[at - 1, at] for at in range(HIGH, 0, -1)],),
        "short": lambda dice: (dice.intervals(1000, 0, HIGH, 0, 30),),
    },
    worst=points,
    growth=[1 << power for power in range(2, 14)],
)
