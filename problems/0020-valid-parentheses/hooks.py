"""Valid Parentheses: its cases."""

from judge.hooks import Arguments, Dice, Suite

PAIRS, LONGEST = ("()", "[]", "{}"), 10_000
BRACKETS = "".join(PAIRS)


def balanced(dice: Dice, pairs: int, opening: float = 0.5) -> str:
    """`opening` is the chance of going deeper when there is a choice."""
    text: list[str] = []
    owed: list[str] = []
    while pairs or owed:
        if pairs and (not owed or dice.chance(opening)):
            pair = dice.pick(PAIRS)
            text.append(pair[0])
            owed.append(pair[1])
            pairs -= 1
        else:
            text.append(owed.pop())
    return "".join(text)


def sample(dice: Dice, size: int) -> Arguments:
    """A valid string, or one with a bracket changed, lost or moved."""
    text = balanced(dice, (size + 1) // 2)
    at = dice.integer(1, len(text) - 1)
    lost = text[: at - 1] + text[at:]
    swapped = text[: at - 1] + text[at] + text[at - 1] + text[at + 1 :]
    return (dice.pick((text, text, dice.altered(text, BRACKETS), lost, swapped)),)


def deep_mismatch(dice: Dice) -> Arguments:
    text = balanced(dice, LONGEST // 2 - 1, opening=1)
    return ("(" + text + "]",)


suite = Suite(
    edges={
        "one-opening": ("(",),
        "one-closing": ("]",),
        "backwards": (")(",),
        "two-opening": ("((",),
        "two-closing": ("}}",),
        "round-with-square": ("(]",),
        "round-with-curly": ("(}",),
        "square-with-round": ("[)",),
        "square-with-curly": ("[}",),
        "curly-with-round": ("{)",),
        "curly-with-square": ("{]",),
        "side-by-side": ("[]{}()",),
        "left-open": ("{{()",),
        "closed-too-often": ("[]))",),
        "crossing-at-a-distance": ("[([]])",),
        "stray-closer-inside": ("(]])",),
        "mirrored-but-invalid": ("(][)",),
    },
    sample=sample,
    largest=1000,
    large={
        "deepest": lambda dice: (balanced(dice, LONGEST // 2, opening=1),),
        "deep-with-a-bad-end": deep_mismatch,
        "mixed": lambda dice: (balanced(dice, LONGEST // 2),),
        "never-closed": lambda _: ("[" * LONGEST,),
    },
    worst=lambda dice, size: (balanced(dice, size // 2, opening=1),),
    growth=[1 << power for power in range(4, 14)],
)
