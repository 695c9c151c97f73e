"""Longest Palindromic Substring: its rule for answers, and its cases."""

from string import ascii_letters, digits

from judge.hooks import Arguments, Dice, Suite

ALPHABET, LONGEST = digits + ascii_letters, 1000


def check(arguments: Arguments, answer: str, expected: str) -> str | None:
    (s,) = arguments
    if answer not in s:
        return "The answer is not a substring of s."
    if answer != answer[::-1]:
        return "The answer is not a palindrome."
    if len(answer) != len(expected):
        return f"The answer has length {len(answer)}, but the longest has length {len(expected)}."
    return None


def palindrome(dice: Dice, length: int, letters: str) -> str:
    half = dice.string(length // 2, letters)
    return half + dice.string(length % 2, letters) + half[::-1]


def sample(dice: Dice, size: int) -> Arguments:
    """A palindrome among random characters, at times with one of its own changed."""
    letters = dice.letters(ALPHABET)
    inner = palindrome(dice, dice.integer(1, size), letters)
    if dice.chance(0.3):
        inner = dice.altered(inner, ALPHABET)
    rest = dice.string(size - len(inner), letters)
    at = dice.integer(0, len(rest))
    return (rest[:at] + inner + rest[at:],)


suite = Suite(
    edges={
        "one-character": ("7",),
        "two-different": ("ab",),
        "two-equal": ("zz",),
        "three-equal": ("000",),
        "other-case": ("Aba",),
        "at-the-start": ("abbacd",),
        "at-the-end": ("cdeaba",),
        "pair-at-the-end": ("abcdd",),
        "reverse-occurs-elsewhere": ("abcxycba",),
        "longer-by-one-and-later": ("abaxcddc",),
        "overlapping": ("abacabacabb",),
        "odd-run-in-the-middle": ("xabbbay",),
    },
    sample=sample,
    largest=300,
    large={
        "all-equal": lambda _: ("a" * LONGEST,),
        "two-strangers-inside": lambda _: ("z" * 480 + "0Z" + "z" * 518,),
        "mixed": lambda dice: (dice.string(LONGEST, ALPHABET),),
        "long-at-the-end": lambda dice: (dice.string(299, "ab") + palindrome(dice, 701, "ab"),),
    },
    worst=lambda _, size: ("a" * size,),
    growth=(8, 16, 32, 64, 125, 250, 500, LONGEST),
)
