"""Decode Ways: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST, INT_MAX = 100, 2**31 - 1
ALWAYS_FITS = 45  # no string of so few digits has more readings than an int holds


def validate(arguments: Arguments) -> str | None:
    (s,) = arguments
    ways = [1]
    for end in range(1, len(s) + 1):
        single = ways[-1] if s[end - 1] != "0" else 0
        pair = ways[-2] if end > 1 and 10 <= int(s[end - 2 : end]) <= 26 else 0
        ways.append(single + pair)
    return "the answer must fit in an int" if ways[-1] > INT_MAX else None


def sample(dice: Dice, size: int) -> Arguments:
    """A real message, at times with one digit changed."""
    numbers = dice.pick((range(1, 27), (1, 2, 10, 20), (1, 2, 2, 3, 6, 7, 9)))
    text = "".join(str(dice.pick(numbers)) for _ in range(size))[:size]
    return (dice.altered(text, "0001236789") if dice.chance(0.4) else text,)


suite = Suite(
    edges={
        "zero": ("0",),
        "one-digit": ("9",),
        "leading-zero": ("07",),
        "ten": ("10",),
        "nineteen": ("19",),
        "twenty": ("20",),
        "twenty-six": ("26",),
        "twenty-seven": ("27",),
        "thirty": ("30",),
        "thirty-one": ("31",),
        "two-zeros": ("1001",),
        "zero-inside": ("101",),
        "zero-claims-its-neighbour": ("1110",),
        "stranded-zero": ("12301",),
    },
    sample=sample,
    largest=ALWAYS_FITS,
    large={
        "ones": lambda _: ("1" * ALWAYS_FITS,),
        "longest-with-many-readings": lambda _: ("21" * 22 + "7" * (LONGEST - 44),),
        "longest-with-one-reading": lambda _: ("1020" * (LONGEST // 4),),
        "spoilt-at-the-end": lambda _: ("2" * 43 + "9" * (LONGEST - 44) + "0",),
    },
    worst=lambda _, size: ("1" * size,),
    growth=(2, 3, 5, 7, 10, 14, 19, 25, 34, ALWAYS_FITS),
)
