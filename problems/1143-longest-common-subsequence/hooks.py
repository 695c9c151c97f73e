"""Longest Common Subsequence: its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST = 1000


def sample(dice: Dice, size: int) -> Arguments:
    """Two strings over the same letters, which half the time are cut from one original."""
    letters = dice.pick(("abc", "awxyz", dice.letters()))
    first = dice.string(size, letters)
    second = dice.string(dice.integer(1, size), letters)
    if dice.chance(0.5):
        second = dice.altered("".join(each for each in first if dice.chance(0.7)) or first, letters)
    return tuple(dice.shuffled((first, second)))


suite = Suite(
    edges={
        "same-letter": ("a", "a"),
        "different-letters": ("a", "z"),
        "repeats-in-the-first": ("aaa", "a"),
        "repeats-in-the-second": ("z", "zzz"),
        "first-meets-last": ("abc", "xya"),
        "last-meets-first": ("xya", "abc"),
        "early-match-is-a-trap": ("zabc", "abcz"),
        "early-match-is-a-trap-both-ways": ("yabcz", "zabcy"),
        "one-inside-the-other": ("bd", "abcde"),
        "equal": ("abab", "abab"),
    },
    sample=sample,
    largest=200,
    large={
        "mixed": lambda dice: (dice.string(LONGEST), dice.string(LONGEST)),
        "nothing-shared": lambda dice: (dice.string(LONGEST, "abc"), dice.string(60, "xyz")),
        "long-answer": lambda dice: (dice.string(300, "aab"), dice.string(LONGEST, "aab")),
    },
    worst=lambda _, size: ("a" * size, "b" * size),
    growth=(2, 3, 4, 6, 8, 11, 16, 32, 64, 128, 256, 512),
)
