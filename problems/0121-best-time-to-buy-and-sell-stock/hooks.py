"""Best Time to Buy and Sell Stock: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 10_000, 100_000


def sample(dice: Dice, size: int) -> Arguments:
    prices = dice.uniform(size, 0, dice.pick((3, 10, 100, HIGH)))
    if dice.chance(0.3):  # falling, but for one day
        prices[1:] = sorted(prices[1:], reverse=True)
        prices.insert(dice.integer(0, size - 1), prices.pop(0))
    return (prices,)


def drifting_down(dice: Dice) -> Arguments:
    return ([(LONGEST - day) // 11 + dice.integer(0, 500) for day in range(LONGEST)],)


suite = Suite(
    edges={
        "one-day": ([5],),
        "two-rising": ([1, 2],),
        "two-falling": ([2, 1],),
        "all-equal": ([3, 3, 3],),
        "free-share": ([0, 4, 7],),
        "largest-gain": ([HIGH, 0, HIGH],),
        "highest-prices": ([HIGH, HIGH - 1, HIGH],),
        "lowest-comes-last": ([3, 8, 1],),
        "later-trade-is-smaller": ([3, 9, 1, 4],),
        "neither-extreme": ([9, 3, 7, 1],),
        "holds-through-a-dip": ([1, 5, 3, 8],),
    },
    sample=sample,
    largest=1000,
    large={
        "drifting-down": drifting_down,
        "falling": lambda _: ([HIGH - day // 10 for day in range(LONGEST)],),
        "first-to-last": lambda dice: ([0, *dice.uniform(LONGEST - 2, 1, 99), HIGH],),
    },
    worst=lambda dice, size: (dice.uniform(size, 0, HIGH),),
)
