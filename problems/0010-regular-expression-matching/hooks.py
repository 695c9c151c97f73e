"""Regular Expression Matching: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST = 20


def validate(arguments: Arguments) -> str | None:
    _, p = arguments
    if p.startswith("*") or "**" in p:
        return "each * must come straight after a letter or a dot"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    """A pattern and a string that it describes, which half the time is then changed."""
    letters = dice.pick(("ab", "ab", "ayz"))
    s = p = ""
    while len(p) < size:
        item = dice.pick(letters + ".")
        is_starred = len(p) + 2 <= LONGEST and dice.chance(0.4)
        p += item + "*" * is_starred
        s += dice.string(dice.integer(0, 3) if is_starred else 1, letters if item == "." else item)
    s = s or dice.pick(letters)
    misses = (dice.altered(s, letters), s[1:] or s, s[:-1] or s, s + dice.pick(letters))
    return (dice.pick(misses) if dice.chance(0.6) else s)[:LONGEST], p


def many_stars(_: Dice, size: int) -> Arguments:
    """The letters can be shared among the stars in very many ways, and all fail."""
    return "a" * size, "a*" * (size // 2 - 1) + "b"


suite = Suite(
    edges={
        "same-letter": ("a", "a"),
        "other-letter": ("a", "z"),
        "one-dot": ("z", "."),
        "string-left-over": ("ab", "a"),
        "pattern-left-over": ("a", "ab"),
        "only-the-end-matches": ("ab", "b"),
        "dot-needs-a-letter": ("a", "a."),
        "dots-after-a-star": ("a", ".*.."),
        "stars-unused-in-front": ("c", "a*b*c"),
        "stars-unused-at-the-end": ("a", "ab*.*"),
        "star-gives-a-letter-back": ("aaa", "a*a"),
        "matching-star-takes-nothing": ("ab", "a*ab"),
        "star-is-not-a-wildcard": ("abc", "a*"),
        "starred-dot-takes-different-letters": ("xyz", ".*"),
        "earlier-star-must-give-way": ("abab", ".*ab*ab"),
    },
    sample=sample,
    largest=LONGEST,
    small=[1, 2, 3, 4, 5, 6, 7, 8] * 5 + [10, 12, 14, 16, 18, 20],
    large={
        "many-stars-fail": lambda _: ("a" * LONGEST, "a*.*" * 3 + "b"),
        "most-stars": lambda _: ("z" * LONGEST, "z*" * (LONGEST // 2)),
        "all-dots": lambda dice: (dice.string(LONGEST), "." * LONGEST),
    },
    worst=many_stars,
    growth=(4, 6, 8, 10, 14, LONGEST),
)
