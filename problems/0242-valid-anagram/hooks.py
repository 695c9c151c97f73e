"""Valid Anagram: its cases."""

from string import ascii_lowercase

from judge.hooks import Arguments, Dice, Suite

LONGEST = 50_000


def sample(dice: Dice, size: int) -> Arguments:
    letters = dice.letters()
    s = dice.string(size, letters)
    t = "".join(dice.shuffled(s))
    if dice.chance(0.5):
        return s, t
    longer = t + dice.pick(letters)
    near_misses = (dice.altered(t, letters), dice.altered(t), longer)
    return tuple(dice.shuffled((s, dice.pick(near_misses))))


def anagrams(dice: Dice, size: int) -> Arguments:
    s = dice.string(size)
    return s, "".join(dice.shuffled(s))


suite = Suite(
    edges={
        "same-letter": ("a", "a"),
        "other-letter": ("y", "z"),
        "s-is-longer": ("ab", "a"),
        "t-is-longer": ("a", "ab"),
        "same-set": ("aab", "abb"),
        "same-sum": ("ad", "bc"),
        "same-xor": ("aa", "zz"),
        "same-sum-of-squares": ("aeg", "bch"),
        "whole-alphabet": (ascii_lowercase, ascii_lowercase[::-1]),
        "a-byte-wraps": ("a" * 256, "b" * 256),
    },
    sample=sample,
    largest=1000,
    large={
        "shuffled": lambda dice: anagrams(dice, LONGEST),
        "last-differs": lambda _: ("z" * (LONGEST - 1) + "a", "z" * (LONGEST - 1) + "b"),
        "halves-swapped": lambda _: ("a" * 25_000 + "z" * 25_000, "z" * 25_000 + "a" * 25_000),
    },
    worst=anagrams,
)
