"""Interleaving String: its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST = 100


def merged(dice: Dice, first: str, second: str) -> str:
    queues = (iter(first), iter(second))
    return "".join(
        next(queues[turn]) for turn in dice.shuffled([0] * len(first) + [1] * len(second))
    )


def sample(dice: Dice, size: int) -> Arguments:
    """A real interleaving, or one with a letter changed, moved or lost."""
    letters = dice.pick(("ab", "ayz", dice.letters()))
    first, second = dice.shuffled(
        (dice.string(size, letters), dice.string(dice.integer(0, size), letters))
    )
    text = merged(dice, first, second)
    at = dice.integer(0, len(text) - 1)
    lost = text[:at] + text[at + 1 :]
    misses = (dice.altered(text, letters), lost + text[at], text[at] + lost, lost)
    return first, second, dice.pick(misses) if dice.chance(0.6) else text


def two_letters(dice: Dice) -> Arguments:
    first, second = dice.string(LONGEST, "aab"), dice.string(LONGEST, "aab")
    return first, second, merged(dice, first, second)


def wrong_in_the_middle(_: Dice) -> Arguments:
    """The counts of the letters agree, and a search from either end branches for long."""
    run = "a" * (LONGEST // 2 - 1)
    return f"{run}bc{run}", "a" * LONGEST, f"{run}{run}acba{run}{run}"


suite = Suite(
    edges={
        "all-empty": ("", "", ""),
        "only-s3": ("", "", "a"),
        "s3-empty": ("a", "", ""),
        "only-s1": ("ab", "", "ab"),
        "only-s2": ("", "ab", "ab"),
        "s1-differs-at-first": ("ab", "", "zb"),
        "s2-differs-at-first": ("", "ab", "zb"),
        "letter-left-over": ("a", "b", "abc"),
        "must-start-with-s1": ("ab", "ac", "abac"),
        "must-start-with-s2": ("ac", "ab", "abac"),
        "must-end-with-s1": ("ba", "ca", "caba"),
        "must-end-with-s2": ("ca", "ba", "caba"),
        "letters-would-be-shared": ("ab", "ab", "abba"),
    },
    sample=sample,
    largest=LONGEST,
    large={
        "two-letters": two_letters,
        "wrong-in-the-middle": wrong_in_the_middle,
        "all-equal": lambda _: ("z" * LONGEST, "z" * LONGEST, "z" * 2 * LONGEST),
    },
    worst=lambda _, size: ("a" * size, "a" * size, "b" + "a" * (2 * size - 1)),
    growth=(2, 3, 4, 6, 8, 11, 16, 25, 40, 64, LONGEST),
)
