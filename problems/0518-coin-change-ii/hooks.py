"""Coin Change II: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

MOST, KINDS, INT_MAX = 5000, 300, 2**31 - 1


def validate(arguments: Arguments) -> str | None:
    amount, coins = arguments
    ways = [1] + [0] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] += ways[total - coin]
    return "the answer must fit in an int" if ways[amount] > INT_MAX else None


def sample(dice: Dice, size: int) -> Arguments:
    """With a total of at most 120, no set of coins has too many handfuls."""
    amount = min(120, dice.integer(size - 1, 3 * size))
    highest = max(2, amount // dice.pick((1, 2, 3)) + 1)
    return amount, dice.distinct(min(highest, dice.integer(1, 6)), 1, highest)


suite = Suite(
    edges={
        "nothing-to-pay": (0, [7]),
        "one-coin-exactly": (9, [9]),
        "coin-too-large": (1, [2]),
        "only-ones": (3, [1]),
        "order-does-not-count": (3, [1, 2]),
        "large-coin-listed-first": (4, [9, 2, 1]),
        "largest-coin": (MOST, [MOST]),
        "most-coins": (MOST, [1]),
    },
    sample=sample,
    largest=60,
    large={
        "near-int-max": lambda _: (121, list(range(1, 122))),
        "four-small-coins": lambda _: (MOST, [5, 1, 3, 2]),
        "even-coins-odd-amount": lambda _: (MOST - 1, list(range(2, 41, 2))),
        "most-kinds": lambda dice: (MOST, dice.distinct(KINDS, 2300, MOST)),
    },
    worst=lambda _, size: (size, list(range(1, size + 1))),
    growth=(4, 6, 9, 13, 20, 30, 42, 60, 85, 120),
)
