"""Plus One: its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST = 100


def validate(arguments: Arguments) -> str | None:
    (digits,) = arguments
    return "digits must not have a leading zero" if len(digits) > 1 and digits[0] == 0 else None


def sample(dice: Dice, size: int) -> Arguments:
    digits = [dice.pick((9, dice.integer(0, 9))) for _ in range(size)]
    digits[0] = max(digits[0], 1)
    nines = dice.integer(0, size) if dice.chance(0.4) else 0
    return (digits[: size - nines] + [9] * nines,)


suite = Suite(
    edges={
        "zero": ([0],),
        "eight": ([8],),
        "nine": ([9],),
        "ten": ([1, 0],),
        "all-nines": ([9, 9, 9],),
        "nine-in-front": ([9, 8],),
        "becomes-a-nine": ([8, 9, 9],),
        "nines-apart": ([9, 0, 9],),
        "nines-inside": ([1, 9, 9, 2],),
        "largest-int": ([int(digit) for digit in str(2**31 - 1)],),
        "largest-word": ([int(digit) for digit in str(2**64 - 1)],),
    },
    sample=sample,
    largest=LONGEST,
    large={
        "longest": lambda dice: ([1, *dice.uniform(LONGEST - 1, 0, 9)],),
        "longest-carry": lambda _: ([1] + [9] * (LONGEST - 1),),
        "longest-nines": lambda _: ([9] * LONGEST,),
    },
    worst=lambda _, size: ([1] + [9] * (size - 1),),
    growth=(3, 6, 12, 25, 50, 100),
)
