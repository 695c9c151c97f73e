"""Permutation in String: its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST = 10_000


def sample(dice: Dice, size: int) -> Arguments:
    letters = dice.letters() + dice.string(1)
    s2 = dice.string(size + 1, letters)
    start, stop = sorted(dice.distinct(2, 0, len(s2)))
    s1 = "".join(dice.shuffled(s2[start:stop]))
    if dice.chance(0.7):
        s1 = dice.altered(s1, letters)
    return s1, s2


def match_comes_last(dice: Dice, size: int) -> Arguments:
    s2 = dice.string(size - 1, "abcdefghijklmnopqrstuvwxy") + "z"
    return "".join(dice.shuffled(s2[size // 2 :])), s2


suite = Suite(
    edges={
        "same-letter": ("a", "a"),
        "other-letter": ("z", "y"),
        "s1-is-longer": ("abc", "a"),
        "whole-string": ("abc", "cab"),
        "match-first": ("ab", "baxx"),
        "match-last": ("ab", "xxba"),
        "same-set": ("aab", "abbab"),
        "same-sum": ("ad", "xbcx"),
        "same-xor": ("aa", "xzzx"),
        "overlaps-a-false-start": ("abc", "bcbax"),
        "only-round-the-end": ("az", "axz"),
        "a-byte-wraps": ("a" * 256, "b" * 256),
    },
    sample=sample,
    largest=1000,
    large={
        "long-s1": lambda dice: (dice.string(LONGEST - 300), dice.string(LONGEST)),
        "short-s1": lambda dice: (dice.string(300), dice.string(LONGEST)),
        "match-comes-last": lambda dice: match_comes_last(dice, 1500),
        "both-longest": lambda _: ("az" * (LONGEST // 2), "za" * (LONGEST // 2)),
    },
    worst=match_comes_last,
    growth=[1 << power for power in range(5, 14)],
)
