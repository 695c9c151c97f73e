"""Longest Repeating Character Replacement: its cases."""

from string import ascii_uppercase

from judge.hooks import Arguments, Dice, Suite

LONGEST = 100_000


def sample(dice: Dice, size: int) -> Arguments:
    s = dice.string(size + 1, dice.letters(ascii_uppercase) + dice.pick(ascii_uppercase))
    return s, dice.integer(0, size + 1 if dice.chance(0.15) else size // 3 + 1)


def wide_windows(dice: Dice, size: int) -> Arguments:
    return dice.string(size, ascii_uppercase), size // 2


suite = Suite(
    edges={
        "one": ("A", 0),
        "one-with-a-change": ("Z", 1),
        "no-changes": ("ABBCCCD", 0),
        "changes-to-spare": ("AAAA", 2),
        "change-everything": ("ABCD", 4),
        "change-the-first": ("ABBB", 1),
        "change-the-last": ("BBBA", 1),
        "change-both-ends": ("AZZZB", 2),
        "commonest-loses": ("ABACADAZZZ", 0),
        "old-count-is-stale": ("AAABCDAEAF", 1),
        "whole-alphabet": (ascii_uppercase, 3),
    },
    sample=sample,
    largest=1000,
    small=[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12] * 4 + [16, 20, 24, 32, 40],
    large={
        "wide-windows": lambda dice: wide_windows(dice, LONGEST),
        "two-letters": lambda dice: (dice.string(LONGEST, "AZ"), 1000),
        "all-equal": lambda _: ("Z" * LONGEST, LONGEST),
    },
    worst=wide_windows,
    growth=[1 << power for power in range(5, 15)],
)
