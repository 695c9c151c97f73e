"""Reverse Bits: its cases."""

from judge.hooks import Arguments, Dice, Suite

BITS = 31
HIGH = 2**BITS - 2


def validate(arguments: Arguments) -> str | None:
    (n,) = arguments
    return "n must be even" if n % 2 else None


def sample(dice: Dice, size: int) -> Arguments:
    """An even number of up to `size` bits."""
    return (2 * dice.integer(0, 2 ** (size - 1) - 1),)


suite = Suite(
    edges={
        "zero": (0,),
        "highest-bit": (1 << 30,),
        "below-the-middle": (1 << 15,),
        "above-the-middle": (1 << 16,),
        "its-own-reverse": ((1 << 30) + 2,),
        "low-half": (0x0000FFFE,),
        "high-half": (0x7FFF0000,),
        "even-places": (0x55555554,),
        "odd-places": (0x2AAAAAAA,),
        "all-digits-differ": (0x12345678,),
    },
    sample=sample,
    largest=BITS,
    small=[*range(3, BITS + 1), *[BITS] * 8],
    large={"largest": lambda _: (HIGH,)},
    worst=lambda _, size: (size,),
    growth=[2**bits - 2 for bits in range(3, BITS + 1, 4)],
)
