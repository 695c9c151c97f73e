"""Maximum Product Subarray: its promise and its cases."""

from collections.abc import Iterable

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -10, 10, 20_000
INT_MIN, INT_MAX = -(2**31), 2**31 - 1


def tamed(numbers: Iterable[int]) -> list[int]:
    """The numbers, with a zero in place of each that would take a product out of an int."""
    kept = []
    lowest = highest = 1
    for number in numbers:
        products = (number, number * lowest, number * highest)
        fits = min(products) >= INT_MIN and max(products) <= INT_MAX
        lowest, highest = (min(products), max(products)) if fits else (0, 0)
        kept.append(number if fits else 0)
    return kept


def validate(arguments: Arguments) -> str | None:
    (nums,) = arguments
    return None if tamed(nums) == nums else "the product of every stretch must fit in an int"


def sample(dice: Dice, size: int) -> Arguments:
    values = dice.pick((range(LOW, HIGH + 1), range(-3, 4), (-3, -2, -1, 1, 2), (-2, -1, 0)))
    return (tamed(dice.pick(values) for _ in range(size)),)


def no_zeros(dice: Dice, size: int) -> Arguments:
    """Ones of either sign, with a few larger numbers among them."""
    larger = [dice.pick((-3, -2, 2, 3)) for _ in range(min(size // 2, 18))]
    ones = [dice.pick((-1, 1)) for _ in range(size - len(larger))]
    return (dice.shuffled(larger + ones),)


suite = Suite(
    edges={
        "zero": ([0],),
        "one-negative": ([LOW],),
        "one-positive": ([HIGH],),
        "zero-is-best": ([-4, 0, -3],),
        "best-is-first": ([4, -1, 2],),
        "best-is-last": ([2, -1, 4],),
        "two-negatives": ([-2, -3],),
        "drop-the-first-negative": ([-1, -5, -6],),
        "drop-the-last-negative": ([-6, -5, -1],),
        "between-zeros": ([1, 0, -2, 3, -2, 0, 2],),
        "near-int-max": ([-7, 3, 3, 3, 3, -7, 7, 7, 7, 7, 7, 2, 2, 2, 2, 2],),
        "reaches-int-min": ([8] * 10 + [-2],),
    },
    sample=sample,
    largest=500,
    large={
        "no-zeros": lambda dice: no_zeros(dice, LONGEST),
        "mixed": lambda dice: (tamed(dice.uniform(LONGEST, LOW, HIGH)),),
    },
    worst=lambda _, size: ([-1] * size,),
)
