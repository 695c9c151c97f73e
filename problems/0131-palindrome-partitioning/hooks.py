"""Palindrome Partitioning: its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST = 16


def sample(dice: Dice, size: int) -> Arguments:
    """By turns a random string, a palindrome, or one with a letter changed."""
    letters = dice.letters()
    text = dice.string(size, letters)
    if dice.chance(0.5):
        text = text[: (size + 1) // 2] + text[: size // 2][::-1]
    return (dice.altered(text) if dice.chance(0.3) else text,)


suite = Suite(
    edges={
        "one-letter": ("a",),
        "two-different": ("az",),
        "odd-palindrome": ("level",),
        "even-palindrome": ("noon",),
        "only-the-ends-match": ("test",),
        "only-the-middle-differs": ("abcdba",),
        "overlapping": ("ababa",),
        "all-different": ("abcdefghijklmnop",),
        "longest-palindrome": ("abcdefghhgfedcba",),
    },
    sample=sample,
    largest=LONGEST,
    small=[2, 3, 4, 5, 6] * 4 + [7, 7, 8],
    large={
        "all-equal": lambda _: ("a" * LONGEST,),
        "alternating": lambda _: ("yz" * (LONGEST // 2),),
        "two-letters": lambda dice: (dice.string(LONGEST, "ab"),),
    },
    worst=lambda _, size: ("a" * size,),
    growth=range(1, LONGEST + 1),
)
