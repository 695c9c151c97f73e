"""Car Fleet: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, MOST_CARS = 1_000_000, 100_000


def sample(dice: Dice, size: int) -> Arguments:
    target = dice.pick((size, 2 * size + 2, 10 * size, HIGH))
    fastest = dice.pick((3, 6, 20, target))
    return target, dice.distinct(size, 0, target - 1), dice.uniform(size, 1, fastest)


def nobody_catches_up(dice: Dice, size: int) -> Arguments:
    return HIGH, dice.distinct(size, 0, HIGH - 1), [7] * size


def many_fleets(dice: Dice, size: int) -> Arguments:
    return HIGH, dice.distinct(size, 0, HIGH - 1), dice.uniform(size, HIGH - 1000, HIGH)


suite = Suite(
    edges={
        "one-car": (1, [0], [1]),
        "meet-on-the-line": (10, [0, 5], [2, 1]),
        "meet-on-the-line-in-thirds": (10, [0, 9], [30, 3]),
        "meet-past-the-line": (10, [0, 6], [2, 1]),
        "within-the-same-hour": (10, [0, 5], [4, 3]),
        "same-speed": (9, [3, 1, 2], [2, 2, 2]),
        "slow-car-in-front": (12, [0, 1, 2, 3], [3, 9, 4, 1]),
        "held-up-car-is-caught": (10, [0, 4, 5], [4, 6, 1]),
        "longest-and-shortest-times": (HIGH, [0, HIGH - 1], [1, HIGH]),
        "a-hair-too-slow": (HIGH, [1, 2], [HIGH, HIGH - 1]),
        "just-fast-enough": (HIGH, [0, 1], [HIGH - 1, HIGH - 2]),
    },
    sample=sample,
    largest=1000,
    large={
        "nobody-catches-up": lambda dice: nobody_catches_up(dice, MOST_CARS),
        "many-fleets": lambda dice: many_fleets(dice, MOST_CARS // 10),
        "one-fleet": lambda _: (HIGH, list(range(10_000)), list(range(10_000, 0, -1))),
    },
    worst=nobody_catches_up,
)
