"""Pow(x, n): its cases."""

from math import log10

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH = -(2**31), 2**31 - 1


def validate(arguments: Arguments) -> str | None:
    x, n = arguments
    if abs(x) >= 100:
        return "x must be above -100 and below 100"
    if x == 0:
        return None if n > 0 else "n must be positive when x is 0"
    if n * log10(abs(x)) > 4 + 1e-12:  # the logarithm may round up
        return "x to the power n must be from -10,000 to 10,000"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    """An exponent of `size` bits, and a base near enough to 1 that every bit shows."""
    n = dice.integer(2 ** (size - 1), 2**size - 1)
    scale = 10 ** (len(str(n)) + 2)
    reach = min(2 * scale // n, scale // 2)
    x = (scale + dice.integer(-reach, reach)) / scale
    return dice.pick((x, -x)), dice.pick((n, -n))


suite = Suite(
    edges={
        "power-zero": (7.5, 0),
        "negative-to-zero": (-7.5, 0),
        "power-one": (99.99999, 1),
        "power-minus-one": (-8.0, -1),
        "zero-base": (0.0, 1),
        "zero-base-even": (0.0, 4),
        "negative-even": (-3.0, 4),
        "negative-odd-inverse": (-2.0, -3),
        "fraction-inverse": (0.5, -13),
        "largest-answer": (10.0, 4),
        "smallest-answer": (-0.0001, -1),
        "many-digits": (1.23456, 43),
    },
    sample=sample,
    largest=31,
    small=[1, 2, 3, 4] * 4 + [*range(5, 32)],
    large={
        "one-to-the-smallest": lambda _: (1.0, LOW),
        "minus-one-to-the-smallest": lambda _: (-1.0, LOW),
        "minus-one-to-the-largest": lambda _: (-1.0, HIGH),
        "near-one-to-the-smallest": lambda _: (1.000000001, LOW),
        "near-one-to-the-largest": lambda _: (-1.000000001, HIGH),
        "two-to-the-smallest": lambda _: (2.0, LOW),
        "tiny-to-the-largest": lambda _: (0.00001, HIGH),
        "zero-to-the-largest": lambda _: (0.0, HIGH),
    },
    worst=lambda _, size: (1.0001, size),
    growth=[2**bits - 1 for bits in range(2, 15)],
)
