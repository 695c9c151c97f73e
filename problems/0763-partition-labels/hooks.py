"""Partition Labels: its cases."""

from string import ascii_lowercase

from judge.hooks import Arguments, Dice, Suite

LONGEST = 500


def sample(dice: Dice, size: int) -> Arguments:
    """Each letter comes from a window that slides along a shuffled alphabet."""
    letters = dice.shuffled(ascii_lowercase)
    width = dice.integer(1, 3)
    travel = dice.integer(1, min(size, len(letters) - width))
    places = [index * travel // size + dice.integer(0, width) for index in range(size)]
    return ("".join(letters[place] for place in places),)


def blocks(_: Dice, size: int) -> Arguments:
    return ("a" * (size // 2) + "z" * (size // 2),)


suite = Suite(
    edges={
        "one": ("a",),
        "all-equal": ("zzzz",),
        "all-different": (ascii_lowercase[::-1],),
        "chain": ("abacbdcede",),
        "nested": ("abccbad",),
        "single-first": ("xabab",),
        "inner-letter-ends-early": ("abbbcad",),
    },
    sample=sample,
    largest=LONGEST,
    large={
        "one-piece": lambda dice: ("z" + dice.string(LONGEST - 2, "abc") + "z",),
        "two-blocks": lambda dice: blocks(dice, LONGEST),
        "most-pieces": lambda dice: ("".join(sorted(dice.string(LONGEST))),),
        "random": lambda dice: sample(dice, LONGEST),
    },
    worst=blocks,
    growth=[16, 32, 64, 128, 256, LONGEST],
)
