"""Best Time to Buy and Sell Stock with Cooldown: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 1000, 5000


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.array(size, 0, HIGH),)


suite = Suite(
    edges={
        "one-day": ([5],),
        "up": ([0, HIGH],),
        "down": ([HIGH, 0],),
        "flat": ([4, 4, 4],),
        "buy-later": ([5, 1, 4],),
        "sell-earlier": ([1, 7, 3, 2],),
        "no-time-to-rest": ([1, 5, 1, 5],),
        "just-time-to-rest": ([1, 5, 3, 1, 5],),
        "buy-late-to-sell-high": ([1, 9, 1, 2, 9],),
        "skip-the-middle-trade": ([0, 6, 1, 3, 0, 6],),
    },
    sample=sample,
    largest=1000,
    large={
        "mixed": lambda dice: (dice.uniform(LONGEST, 0, HIGH),),
        "zigzag": lambda _: ([0, HIGH] * (LONGEST // 2),),
        "falling-to-zero": lambda _: ([max(0, HIGH - day) for day in range(LONGEST)],),
    },
    worst=lambda _, size: ([day % 2 for day in range(size)],),
    growth=(3, 5, 7, 10, 14, 19, 25, 64, 128, 256, 512, 1024, 2048),
)
