"""Valid Parenthesis String: its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST = 100


def balanced(dice: Dice, pairs: int) -> str:
    text = ""
    for _ in range(pairs):
        at = dice.integer(0, len(text))
        text = text[:at] + "()" + text[at:]
    return text


def sample(dice: Dice, size: int) -> Arguments:
    """A balanced string with some stars, and often with a character or two changed."""
    stars = dice.pick((0.1, 0.3, 0.5))
    text = "".join("*" if dice.chance(stars) else each for each in balanced(dice, size // 2))
    if size % 2 == 1:
        at = dice.integer(0, len(text))
        text = text[:at] + "*" + text[at:]
    for _ in range(dice.integer(0, 3)):
        text = dice.altered(text, "()*")
    return (text,)


def fails_at_the_end(_: Dice, size: int) -> Arguments:
    return ("*" * (size - 1) + "(",)


suite = Suite(
    edges={
        "star": ("*",),
        "open": ("(",),
        "close": (")",),
        "wrong-order": (")(",),
        "star-opens": ("*)",),
        "star-closes": ("(*",),
        "star-vanishes": ("*()",),
        "star-too-early": ("*(",),
        "star-too-late": (")*",),
        "star-inside-a-pair": ("(*)(",),
        "too-few-stars": ("(((**",),
        "stars-both-ways": ("**))((**",),
    },
    sample=sample,
    largest=LONGEST,
    large={
        "fails-at-the-end": lambda dice: fails_at_the_end(dice, LONGEST),
        "fails-in-the-middle": lambda _: ("*" * 33 + "(" * 34 + "*" * 33,),
        "every-star-opens": lambda _: ("*" * 50 + ")" * 50,),
        "every-star-closes": lambda _: ("(" * 50 + "*" * 50,),
    },
    worst=fails_at_the_end,
    growth=[3, 4, 6, 8, 11, 15, 25, 50, LONGEST],
)
