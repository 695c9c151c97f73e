"""Valid Palindrome: its cases."""

from string import ascii_letters, digits, punctuation

from judge.hooks import Arguments, Dice, Suite

READ, IGNORED, LONGEST = ascii_letters + digits, " " + punctuation, 200_000


def mirrored(dice: Dice, length: int, letters: str) -> str:
    half = dice.string(length // 2, letters)
    return half + dice.string(length % 2, letters) + half[::-1].swapcase()


def punctuated(dice: Dice, text: str, marks: int) -> str:
    pieces = ["", *text]
    for at in dice.uniform(marks, 0, len(text)):
        pieces[at] += dice.pick(IGNORED)
    return "".join(pieces)


def sample(dice: Dice, size: int) -> Arguments:
    text = mirrored(dice, size, dice.letters(READ))
    if dice.chance(0.55):
        text = dice.altered(text, READ)
    return (punctuated(dice, text, dice.integer(0, size)),)


def palindrome(dice: Dice, size: int) -> Arguments:
    marks = size // 32
    return (punctuated(dice, mirrored(dice, size - marks, READ), marks),)


def wrong_in_the_middle(dice: Dice) -> Arguments:
    half = dice.string(LONGEST // 2 - 1, READ)
    return (half + "ab" + half[::-1],)


suite = Suite(
    edges={
        "space": (" ",),
        "one-letter": ("a",),
        "only-marks": (".,",),
        "two-cases": ("aA",),
        "two-letters": ("ab",),
        "two-digits": ("12",),
        "digit-32-below-a-capital": ("1Q",),
        "mark-first": ("!a",),
        "mark-last": ("a!",),
        "underscore": ("ab_a",),
        "every-mark": (f"a{IGNORED}bA",),
        "whole-alphabet": (READ + READ[::-1].swapcase(),),
        **{f"{end}-is-read": (f"m{end}",) for end in "09az"},
        **{f"capital-{end}-is-read": (f"{end.upper()}m",) for end in "az"},
        "inner-pair-differs": ("ab, cd; ba",),
    },
    sample=sample,
    largest=1000,
    large={
        "palindrome": lambda dice: palindrome(dice, LONGEST),
        "wrong-in-the-middle": wrong_in_the_middle,
        "long-gap": lambda dice: ("a" + dice.string(10_000, IGNORED) + "A",),
    },
    worst=palindrome,
    growth=[1 << power for power in range(5, 15)],
)
