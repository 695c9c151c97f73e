"""Min Cost to Connect All Points: its cases."""

from judge.hooks import Arguments, Dice, Suite

REACH, MOST = 1_000_000, 1000


def scattered(dice: Dice, count: int, reach: int) -> Arguments:
    side = 2 * reach + 1
    places = dice.distinct(count, 0, side * side - 1)
    return ([[place // side - reach, place % side - reach] for place in places],)


def sample(dice: Dice, size: int) -> Arguments:
    return scattered(dice, size, dice.pick((size, size, 5 * size, REACH)))


suite = Suite(
    edges={
        "one": ([[0, 0]],),
        "far-corners": ([[-REACH, -REACH], [REACH, REACH]],),
        "four-corners": ([[x, y] for x in (-REACH, REACH) for y in (-REACH, REACH)],),
        "cross": ([[0, 3], [3, 0], [0, -3], [-3, 0], [0, 0]],),
        "two-clusters": ([[0, 0], [50, 50], [0, 1], [51, 50]],),
        "starts-in-the-middle": ([[0, 0], [1, 0], [-2, 0], [5, 0]],),
        "all-ties": ([[x, y] for x in range(3) for y in range(3)],),
    },
    sample=sample,
    largest=200,
    large={
        "scattered": lambda dice: scattered(dice, MOST, REACH),
        "crowded": lambda dice: scattered(dice, 300, 10),
        "one-far-away": lambda _: ([[at, -at] for at in range(299)] + [[REACH, REACH]],),
    },
    worst=lambda dice, size: scattered(dice, size, REACH),
    growth=[8, 16, 32, 64, 125, 250, 500],
)
