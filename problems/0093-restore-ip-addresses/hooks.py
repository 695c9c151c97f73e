"""Restore IP Addresses: its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST = 20
TELLING = ("0", "00", "01", "9", "10", "26", "99", "100", "199", "249", "255", "256", "260", "300")


def sample(dice: Dice, size: int) -> Arguments:
    """Random digits, or numbers near the limits of what an address may hold."""
    if dice.chance(0.5):
        return (dice.string(size, dice.pick(("0123456789", "012", "1256", "0112255"))),)
    return ("".join(dice.pick(TELLING) for _ in range(size))[:size],)


suite = Suite(
    edges={
        "one-digit": ("0",),
        "too-short": ("123",),
        "four-zeros": ("0000",),
        "five-zeros": ("00000",),
        "leading-zeros": ("010010",),
        "inner-zeros": ("100100",),
        "highest": ("255255255255",),
        "256-first": ("256255255255",),
        "256-second": ("255256255255",),
        "256-third": ("255255256255",),
        "256-last": ("255255255256",),
        "low-last-digits": ("199249209100",),
        "three-digits-with-a-leading-zero": ("111011111111",),
        "nines": ("99999999",),
        "most-addresses": ("11111111",),
        "one-digit-too-many": ("1111111111111",),
    },
    sample=sample,
    largest=LONGEST,
    small=[4, 5, 6, 7, 8, 9, 10, 11, 12] * 4 + [2, 13, 16],
    large={"nines-only": lambda _: ("9" * LONGEST,), "zeros-only": lambda _: ("0" * LONGEST,)},
    worst=lambda _, size: ("1" * size,),
    growth=(4, 8, 11, 15, 20),
)
