"""Number of 1 Bits: its cases."""

from judge.hooks import Arguments, Dice, Suite

BITS = 31
HIGH = 2**BITS - 1


def sample(dice: Dice, size: int) -> Arguments:
    """A number of `size` bits, with any share of ones."""
    ones = dice.distinct(dice.integer(0, size - 1), 0, size - 1)
    return (sum(1 << bit for bit in {*ones, size - 1}),)


suite = Suite(
    edges={
        "one": (1,),
        "two": (2,),
        "three": (3,),
        "full-byte": (255,),
        "past-sixteen-bits": (1 << 16,),
        "highest-bit": (1 << 30,),
        "both-end-bits": ((1 << 30) + 1,),
        "all-below-the-highest": ((1 << 30) - 1,),
        "even-places": (0x55555555,),
        "odd-places": (0x2AAAAAAA,),
        "largest-even": (HIGH - 1,),
    },
    sample=sample,
    largest=BITS,
    small=[*range(3, BITS + 1), *[BITS] * 8],
    large={"largest": lambda _: (HIGH,)},
    worst=lambda _, size: (size,),
    growth=[2**bits - 1 for bits in range(3, BITS + 1, 4)],
)
