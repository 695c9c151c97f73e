"""Happy Number: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, DIGITS = 2**31 - 1, 10


def is_happy(n: int) -> bool:
    while n not in (1, 4):
        n = sum(int(digit) ** 2 for digit in str(n))
    return n == 1


def sample(dice: Dice, size: int) -> Arguments:
    """A number of `size` digits. Only one in seven is happy, so those are sought out."""
    wanted = dice.chance(0.5)
    while True:
        n = dice.integer(10 ** (size - 1), min(10**size - 1, HIGH))
        if is_happy(n) == wanted:
            return (n,)


suite = Suite(
    edges={
        "one": (1,),
        "two": (2,),
        "three": (3,),
        "on-the-cycle": (4,),
        "seven": (7,),
        "one-step": (10,),
        "two-steps": (13,),
        "passes-through-seven": (1_111_111,),
        "long-way-to-the-cycle": (15_999,),
        "six-steps": (356,),
        "seven-steps": (78_999,),
        "a-billion": (10**9,),
    },
    sample=sample,
    largest=DIGITS,
    small=[*range(1, DIGITS + 1)] * 4,
    large={"largest": lambda _: (HIGH,), "largest-step": lambda _: (1_999_999_999,)},
    # Each goes to 4, so that only the number of digits differs.
    worst=lambda _, size: (size,),
    growth=[2 * 10**power for power in range(1, DIGITS)],
)
