"""Letter Combinations of a Phone Number: its cases."""

from judge.hooks import Arguments, Dice, Suite

KEYS, LONGEST = "23456789", 4


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.string(size, KEYS),)


suite = Suite(
    edges={
        **{f"key-{key}": (key,) for key in KEYS},
        "same-key-twice": ("22",),
        "both-long-keys": ("97",),
        "key-comes-back": ("838",),
    },
    sample=sample,
    largest=LONGEST,
    small=[2, 2, 3, 3, 4] * 3,
    large={"most-strings": lambda _: ("7997",), "one-key": lambda _: ("9999",)},
    worst=lambda dice, size: (dice.string(size, "79"),),
    growth=range(1, LONGEST + 1),
)
