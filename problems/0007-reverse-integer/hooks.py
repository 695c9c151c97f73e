"""Reverse Integer: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, DIGITS = -(2**31), 2**31 - 1, 10


def sample(dice: Dice, size: int) -> Arguments:
    """A number of `size` digits. With ten, its reverse is often close to the limit."""
    x = dice.integer(10 ** (size - 1), min(10**size - 1, HIGH))
    if size == DIGITS and dice.chance(0.7):
        reach = 10 ** dice.integer(2, 8)
        near_limit = str(HIGH + dice.integer(-reach, reach))
        x = int("1" + near_limit[-2::-1])
    return (dice.pick((x, -x)),)


suite = Suite(
    edges={
        "zero": (0,),
        "one-digit": (7,),
        "minus-one": (-1,),
        "ten": (10,),
        "zeros-inside": (1002,),
        "a-billion": (10**9,),
        "nine-nines": (999_999_999,),
        "largest-answer": (1_463_847_412,),
        "smallest-answer": (-1_463_847_412,),
        "just-too-large": (1_563_847_412,),
        "just-too-small": (-1_563_847_412,),
        "ten-digit-palindrome": (2_147_447_412,),
        "wraps-to-a-positive": (1_000_000_005,),
        "opposite-of-the-largest": (-HIGH,),
    },
    sample=sample,
    largest=DIGITS,
    small=[*range(1, DIGITS)] * 2 + [DIGITS] * 20,
    large={"largest": lambda _: (HIGH,), "smallest": lambda _: (LOW,)},
    worst=lambda _, size: (size,),
    growth=[10**power + 1 for power in range(1, DIGITS)],
)
