"""Coin Change: its cases."""

from judge.hooks import Arguments, Dice, Suite

KINDS, MOST, INT_MAX = 12, 10_000, 2**31 - 1


def sample(dice: Dice, size: int) -> Arguments:
    amount = min(MOST, dice.integer(size - 1, 5 * size))
    highest = max(2, amount // dice.pick((1, 2, 4)) + 1)
    kinds = min(highest, dice.pick((1, 2, 2, 3, 3, 4, KINDS)))
    coins = dice.distinct(kinds, 1, highest)
    if dice.chance(0.1):
        coins[-1] = INT_MAX
    return coins, amount


suite = Suite(
    edges={
        "nothing-to-pay": ([3], 0),
        "one-coin-exactly": ([7], 7),
        "coin-too-large": ([2], 1),
        "only-ones": ([1], 2),
        "largest-first-gets-stuck": ([5, 3], 9),
        "largest-first-takes-more": ([10, 1, 7], 14),
        "large-coin-listed-first": ([9, 2], 4),
        "largest-value": ([INT_MAX], 2),
        "largest-value-among-others": ([1, INT_MAX, 3], 5),
        "most-coins": ([1], MOST),
        "one-coin-for-the-most": ([MOST + 1, MOST], MOST),
    },
    sample=sample,
    largest=MOST // 5,
    large={
        "small-coins": lambda dice: (dice.distinct(KINDS, 1, 30), MOST),
        "even-coins-odd-amount": lambda _: (list(range(2, 2 * KINDS + 1, 2)), MOST - 1),
        "close-coins-just-short": lambda _: (list(range(388, 388 + KINDS)), 9_590),
        "mixed": lambda dice: (dice.distinct(KINDS, 50, 500), MOST),
    },
    worst=lambda _, size: ([1, 2], size),
    growth=(3, 5, 7, 10, 14, 19, 25, 50, 100, 200, 400, 800, 1600, 3200),
)
