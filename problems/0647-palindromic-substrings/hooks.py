"""Palindromic Substrings: its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST = 1000


def sample(dice: Dice, size: int) -> Arguments:
    """By turns a random string, a palindrome, or one with a letter changed."""
    text = dice.string(size, dice.letters())
    if dice.chance(0.5):
        text = text[: (size + 1) // 2] + text[: size // 2][::-1]
    return (dice.altered(text) if dice.chance(0.3) else text,)


suite = Suite(
    edges={
        "one-letter": ("z",),
        "two-different": ("az",),
        "two-equal": ("aa",),
        "three-equal": ("zzz",),
        "even-palindrome": ("noon",),
        "only-the-ends-match": ("test",),
        "mismatch-then-match": ("abcda",),
        "pair-at-the-end": ("abcdd",),
        "overlapping": ("abacabacabb",),
    },
    sample=sample,
    largest=300,
    large={
        "all-equal": lambda _: ("a" * LONGEST,),
        "two-letters": lambda dice: (dice.string(LONGEST, "yz"),),
        "mixed": lambda dice: (dice.string(LONGEST),),
    },
    worst=lambda _, size: ("a" * size,),
    growth=(8, 16, 32, 64, 125, 250, 500, LONGEST),
)
