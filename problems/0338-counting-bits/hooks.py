"""Counting Bits: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH = 100_000


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.integer(size // 2, size),)


suite = Suite(
    edges={
        "zero": (0,),
        "one": (1,),
        "two": (2,),
        "four": (4,),
        "below-a-power": (15,),
        "a-power": (16,),
        "above-a-power": (17,),
        "past-a-byte": (256,),
    },
    sample=sample,
    largest=1000,
    small=[6, 8, 10, 12, 14, 20, 30, 40, 60, 80, 130, 200],
    large={"past-sixteen-bits": lambda _: (1 << 16,), "largest": lambda _: (HIGH,)},
    worst=lambda _, size: (size,),
)
