"""Multiply Strings: its cases."""

from string import digits

from judge.hooks import Arguments, Dice, Suite

LONGEST = 200


def validate(arguments: Arguments) -> str | None:
    if any(len(text) > 1 and text[0] == "0" for text in arguments):
        return "neither number may have a leading zero"
    return None


def number(dice: Dice, length: int, alphabet: str = digits) -> str:
    return dice.pick(digits[1:]) + dice.string(length - 1, alphabet)


def sample(dice: Dice, size: int) -> Arguments:
    alphabet = dice.pick((digits, digits, "09", "001", "89"))
    other = "0" if dice.chance(0.05) else number(dice, dice.integer(1, size), alphabet)
    return tuple(dice.shuffled((number(dice, size, alphabet), other)))


suite = Suite(
    edges={
        "zeros": ("0", "0"),
        "first-is-zero": ("0", "352"),
        "second-is-zero": ("352", "0"),
        "ones": ("1", "1"),
        "nines": ("9", "9"),
        "carry-makes-ten": ("2", "5"),
        "powers-of-ten": ("100", "1000"),
        "zeros-inside": ("1001", "101"),
        "ends-in-zeros": ("125", "8"),
        "past-an-int": ("65536", "65536"),
        "past-a-word": (str(2**32), str(2**32)),
        "past-two-words": (str(2**64), str(2**64)),
    },
    sample=sample,
    largest=LONGEST,
    large={
        "longest": lambda dice: (number(dice, LONGEST), number(dice, LONGEST)),
        "longest-nines": lambda _: ("9" * LONGEST, "9" * LONGEST),
        "longest-by-one-digit": lambda dice: (number(dice, LONGEST), "7"),
        "zero-by-longest": lambda dice: ("0", number(dice, LONGEST)),
    },
    worst=lambda _, size: ("9" * size, "9" * size),
    growth=(8, 16, 32, 64, 128, 200),
)
