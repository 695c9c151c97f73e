"""Koko Eating Bananas: its cases."""

from judge.hooks import Arguments, Dice, Suite

MOST, LONGEST = 10**9, 10_000


def sample(dice: Dice, size: int) -> Arguments:
    """The hours are what some speed takes, or one off."""
    piles = dice.uniform(size, 1, dice.pick((5, 30, 1000, MOST)))
    speed = 1 + max(piles) // dice.pick((1, 2, 3, 5, 10, 1000))
    hours = sum((pile + speed - 1) // speed for pile in piles) + dice.integer(-1, 1)
    return piles, max(size, hours)


def no_spare_hour(_: Dice, size: int) -> Arguments:
    return list(range(1, size + 1)), size


suite = Suite(
    edges={
        "smallest": ([1], 1),
        "time-to-spare": ([3, 2], 100),
        "exactly-speed-one": ([3, 2, 4], 9),
        "one-hour-short": ([3, 2, 4], 8),
        "below-the-smallest-pile": ([40, 50], 20),
        "many-speeds-tie": ([100], 2),
        "largest-in-an-hour": ([MOST], 1),
        "largest-at-speed-one": ([MOST], MOST),
        "largest-an-hour-short": ([MOST], MOST - 1),
        "nine-digits": ([999_999_937, 123_456_789], 3),
        "total-past-32-bits": ([MOST] * 5, MOST),
        "total-past-32-bits-in-few-hours": ([MOST - 7 * pile for pile in range(9)], 9),
        # Only a search that tries speed 1 when the answer is 3 meets so many hours.
        "hours-past-31-bits": ([3 << 27] * 7, MOST),
        "largest-at-speed-three": ([MOST] * 3, MOST),
    },
    sample=sample,
    largest=300,
    large={
        "no-spare-hour": lambda dice: ([*dice.uniform(LONGEST - 1, 1, 1000), MOST], LONGEST),
        "few-spare-hours": lambda dice: (dice.uniform(LONGEST, 1, MOST), 2 * LONGEST),
        "all-largest": lambda _: ([MOST] * LONGEST, MOST),
    },
    worst=no_spare_hour,
    growth=[1 << power for power in range(2, 14)],
)
