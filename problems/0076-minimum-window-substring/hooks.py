"""Minimum Window Substring: its promise and its cases."""

from collections import Counter
from string import ascii_letters

from judge.hooks import Arguments, Dice, Suite

LONGEST = 100_000


def is_unique(s: str, t: str) -> bool:
    """Whether all the shortest stretches of s that cover t read the same."""
    needed, missing, left = Counter(t), len(t), 0
    starts_by_length: dict[int, list[int]] = {}
    for right, letter in enumerate(s):
        missing -= needed[letter] > 0
        needed[letter] -= 1
        while missing == 0:
            needed[s[left]] += 1
            if needed[s[left]] > 0:
                missing = 1
                starts_by_length.setdefault(right - left + 1, []).append(left)
            left += 1
    if not starts_by_length:
        return True
    length = min(starts_by_length)
    first, *others = starts_by_length[length]
    shortest = s[first : first + length]
    return all(s.startswith(shortest, start) for start in others)


def validate(arguments: Arguments) -> str | None:
    return None if is_unique(*arguments) else "different stretches tie for the shortest"


def sample(dice: Dice, size: int) -> Arguments:
    letters = dice.letters(ascii_letters) + dice.pick(ascii_letters)
    while True:
        s = dice.string(size, letters)
        t = "".join(dice.sample(s, dice.integer(1, size // 2 + 1)))
        if dice.chance(0.3):
            t += dice.pick(letters)
        if is_unique(s, t):
            return s, t


def rare_letter_last(dice: Dice) -> Arguments:
    """Every stretch that covers t reaches the end of s."""
    common = ascii_letters.replace("Z", "")
    s = dice.string(LONGEST - 1, common) + "Z"
    return s, "".join(dice.shuffled(s[-25_000:]))


def two_letters(_: Dice, size: int) -> Arguments:
    """Like `rare_letter_last`, with no chance in it to blur the growth."""
    return "a" * (size - 1) + "Z", "a" * (size // 4) + "Z"


def wide_windows(dice: Dice) -> Arguments:
    """Tens of thousands of long stretches cover t, and one is the shortest."""
    s = dice.string(LONGEST, ascii_letters)
    return s, "".join(dice.shuffled(s[40_000:70_000]))


suite = Suite(
    edges={
        "same-letter": ("a", "a"),
        "other-case": ("a", "A"),
        "t-is-longer": ("a", "aa"),
        "whole-string": ("abc", "cab"),
        "answer-first": ("abxxaxb", "ba"),
        "answer-last": ("axbxxab", "ba"),
        "surplus-at-the-left": ("aaab", "ab"),
        "surplus-is-no-substitute": ("aaxb", "abb"),
        "same-answer-twice": ("abxxab", "ab"),
        "ends-of-the-alphabet": ("zAxZaxxz", "AZaz"),
        "a-byte-wraps": ("b" + "a" * 257, "a" * 256),
    },
    sample=sample,
    largest=500,
    small=[2, 3, 4, 5, 6, 7, 8, 10, 12] * 4 + [16, 20, 24, 32, 40],
    large={
        "rare-letter-last": rare_letter_last,
        "wide-windows": wide_windows,
        "short-t": lambda _: ("a" * (LONGEST - 1) + "b", "ba"),
        "longest-t": lambda _: ("zA" * (LONGEST // 2), "Az" * (LONGEST // 2)),
    },
    worst=two_letters,
    growth=[1 << power for power in range(5, 15)],
)
