"""Longest Substring Without Repeating Characters: its cases."""

from string import ascii_lowercase

from judge.hooks import Arguments, Dice, Suite

PRINTABLE, LONGEST = "".join(map(chr, range(32, 127))), 50_000


def sample(dice: Dice, size: int) -> Arguments:
    alphabet = dice.pick((ascii_lowercase, PRINTABLE))
    kinds = dice.integer(2, min(size + 2, len(alphabet)))
    return (dice.string(size, "".join(dice.sample(alphabet, kinds))),)


def cycling(size: int, letters: str) -> str:
    return (letters * size)[:size]


suite = Suite(
    edges={
        "empty": ("",),
        "space": (" ",),
        "all-different": ("abcdef",),
        "two-cases": ("aA",),
        "repeat-before-the-window": ("abba",),
        "keeps-the-middle": ("abac",),
        "drops-several": ("abccbad",),
        "longest-first": ("abcdaa",),
        "first-and-last": ("abca",),
        "both-ends": ("~ ~ ",),
        "every-character": (PRINTABLE + PRINTABLE[:3],),
    },
    sample=sample,
    largest=1000,
    large={
        "random": lambda dice: (dice.string(LONGEST, PRINTABLE),),
        "longest-last": lambda _: (cycling(LONGEST - len(PRINTABLE), "abcdefghijkl") + PRINTABLE,),
        "all-equal": lambda _: ("~" * LONGEST,),
    },
    worst=lambda _, size: (cycling(size, PRINTABLE),),
    growth=[1 << power for power in range(9, 15)],
)
