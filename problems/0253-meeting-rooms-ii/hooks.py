"""Meeting Rooms II: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 1_000_000, 10_000


def validate(arguments: Arguments) -> str | None:
    (intervals,) = arguments
    if any(start >= end for start, end in intervals):
        return "each meeting must start before it ends"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    low, high = dice.window(2 * size + 2, 0, HIGH)
    return (dice.intervals(size, low, high, 1, dice.pick((2, 5, None))),)


def busy_day(dice: Dice, size: int) -> Arguments:
    return (dice.intervals(size, 0, HIGH, 1),)


suite = Suite(
    edges={
        "one": ([[0, 1]],),
        "back-to-back": ([[3, 5], [0, 3], [5, 6]],),
        "two-end-as-two-start": ([[1, 4], [2, 4], [4, 6], [4, 7]],),
        "one-long-many-short": ([[0, 20], [1, 2], [4, 5], [7, 8]],),
        "nested": ([[4, 5], [3, 6], [2, 7], [1, 8]],),
        "busy-then-quiet": ([[1, 4], [1, 4], [2, 3], [8, 9]],),
        "both-ends": ([[HIGH - 1, HIGH], [0, HIGH], [0, 1]],),
        "many-equal": ([[3, 5]] * 40,),
    },
    sample=sample,
    largest=500,
    large={
        "busy-day": lambda dice: busy_day(dice, LONGEST),
        "all-at-once": lambda _: ([[at, HIGH - at] for at in range(LONGEST)],),
        "one-room": lambda dice: (dice.shuffled([at, at + 1] for at in range(1000)),),
    },
    worst=busy_day,
    growth=[1 << power for power in range(2, 14)],
)
