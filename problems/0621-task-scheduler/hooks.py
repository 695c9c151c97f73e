"""Task Scheduler: its cases."""

from string import ascii_uppercase

from judge.hooks import Arguments, Dice, Suite

MOST, LONGEST_WAIT = 10_000, 100


def sample(dice: Dice, size: int) -> Arguments:
    wait = dice.integer(0, 4) if dice.chance(0.8) else dice.number(0, LONGEST_WAIT)
    return list(dice.string(size + 1, dice.letters(ascii_uppercase))), wait


suite = Suite(
    edges={
        "one": (["Z"], LONGEST_WAIT),
        "no-wait": (list("AAAZ"), 0),
        "tie-for-commonest": (list("AAABBBC"), 3),
        "exactly-fills-the-gaps": (list("AAABBCD"), 2),
        "overflows-the-gaps": (list("AABBCCDD"), 1),
        "all-different": (list(ascii_uppercase), LONGEST_WAIT),
        "commonest-is-last": (list("ABCZZZZ"), 1),
        "gaps-in-the-last-rows": (list("AAAABBBCCD"), 2),
    },
    sample=sample,
    largest=300,
    large={
        "one-kind": lambda _: (["Z"] * MOST, LONGEST_WAIT),
        "every-kind": lambda dice: (list(dice.string(MOST, ascii_uppercase)), 25),
    },
    worst=lambda _, size: (list("AB" * (size // 2)), 10),
    growth=[1 << power for power in range(3, 14)],
)
