"""Distinct Subsequences: its promise and its cases."""

from string import ascii_letters

from judge.hooks import Arguments, Dice, Suite

LONGEST, INT_MAX = 1000, 2**31 - 1
ALWAYS_FITS = 33  # so few letters cannot be chosen in more ways than an int holds


def validate(arguments: Arguments) -> str | None:
    s, t = arguments
    places = {letter: [at for at in range(len(t)) if t[at] == letter] for letter in ascii_letters}
    ways = [1] + [0] * len(t)
    for letter in s:
        for at in reversed(places[letter]):
            ways[at + 1] += ways[at]
    return "the answer must fit in an int" if ways[-1] > INT_MAX else None


def sample(dice: Dice, size: int) -> Arguments:
    """Mostly t is cut from s, and at times then changed."""
    letters = dice.letters(ascii_letters)
    s = dice.string(size, letters)
    t = "".join(letter for letter in s if dice.chance(0.5)) or s
    return s, dice.pick((t, t, dice.altered(t, letters), t + dice.pick(letters)))


def few_letters_lost(dice: Dice) -> Arguments:
    s = dice.string(350, "abAZ")
    lost = dice.distinct(12, 0, len(s) - 1)
    return s, "".join(letter for at, letter in enumerate(s) if at not in lost)


suite = Suite(
    edges={
        "same-letter": ("a", "a"),
        "other-case": ("Aa", "a"),
        "t-is-longer": ("z", "zz"),
        "t-is-much-longer": ("a", "abcd"),
        "equal": ("abc", "abc"),
        "double-letter": ("ZZZ", "ZZ"),
        "first-and-last": ("axxb", "ab"),
        "over-a-billion": ("a" * ALWAYS_FITS, "a" * 16),
    },
    sample=sample,
    largest=ALWAYS_FITS,
    large={
        "few-letters-lost": few_letters_lost,
        "both-longest": lambda dice: (dice.string(LONGEST), dice.string(LONGEST)),
        "stranger-in-the-middle": lambda _: ("a" * LONGEST, "a" * 20 + "b" + "a" * 20),
        "three-of-a-thousand": lambda _: ("z" * LONGEST, "zzz"),
    },
    worst=lambda _, size: ("a" * size, "b" + "a" * (size // 2)),
    growth=(4, 6, 8, 12, 16, 22, 32, 64, 128, 256, 512),
)
