"""Container With Most Water: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 10_000, 100_000


def sample(dice: Dice, size: int) -> Arguments:
    tallest = dice.pick((3, 10, 100, HIGH))
    # Mostly low walls, so that the best pair is often far from the ends.
    return ([dice.integer(0, dice.pick((tallest, tallest // 3))) for _ in range(size + 1)],)


def mountain(_: Dice) -> Arguments:
    """The best pair is far from both the ends and the top."""
    slope = [at * at * HIGH // (LONGEST // 2) ** 2 for at in range(LONGEST // 2)]
    return (slope + slope[::-1],)


suite = Suite(
    edges={
        "two-zeros": ([0, 0],),
        "one-wall": ([0, 9, 0],),
        "two-tallest": ([HIGH, HIGH],),
        "all-equal": ([3, 3, 3, 3],),
        "rising": ([1, 2, 3, 4, 5, 6],),
        "falling": ([6, 5, 4, 3, 2, 1],),
        "neighbours-win": ([1, 1, 20, 20, 1, 1],),
        "first-two-win": ([9, 9, 1, 1],),
        "last-two-win": ([1, 1, 9, 9],),
        "ends-win": ([2, 5, 5, 1, 2],),
        "behind-a-dip": ([3, 1, 9, 1, 1, 9, 0, 4],),
    },
    sample=sample,
    largest=1000,
    large={
        "mountain": mountain,
        "largest-area": lambda dice: ([HIGH, *dice.uniform(LONGEST - 2, 0, HIGH), HIGH],),
    },
    worst=lambda dice, size: (dice.uniform(size, 0, HIGH),),
)
