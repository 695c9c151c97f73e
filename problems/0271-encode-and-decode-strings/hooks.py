"""Encode and Decode Strings: its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST, MOST = 200, 200
EVERY_CHARACTER = "".join(map(chr, range(256)))
ASCII = EVERY_CHARACTER[:128]


def validate(arguments: Arguments) -> str | None:
    (strs,) = arguments
    if max("".join(strs), default="") > EVERY_CHARACTER[-1]:
        return "a character has a code above 255"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    letters = dice.pick(("#12", "\\,a", "/:;| ", "0123456789", ASCII))
    longest = dice.pick((1, 3, 12))
    return ([dice.string(dice.integer(0, longest), letters) for _ in range(size)],)


def full_length(dice: Dice, size: int) -> Arguments:
    return ([dice.string(LONGEST, ASCII) for _ in range(size)],)


suite = Suite(
    edges={
        "one-empty": ([""],),
        "all-empty": (["", "", ""],),
        "empty-at-the-end": (["a", ""],),
        "looks-encoded": (["3#abc", "1#", "#", "0#"],),
        "starts-with-a-digit": (["1", "23", "4x"],),
        "ten-characters": (["abcdefghij", "k"],),
        "backslashes": (["\\", "\\,", ",", "\\\\"],),
        "white-space": ([" ", "a\nb", "\t", " c "],),
        "null-character": (["a\0b", "\0"],),
        "long-separators": (["a::b", "||", "##", "/:", ":;", "%%%"],),
        "above-127": (["\x80", "é\xff"],),
    },
    sample=sample,
    largest=MOST,
    small=[1, 2, 3, 4, 5] * 5 + [10, 20],
    large={
        "full-length": lambda dice: full_length(dice, MOST),
        "every-length": lambda dice: ([dice.string(size, "#1a") for size in range(MOST)],),
        "every-character": lambda _: ([EVERY_CHARACTER[at : at + 2] for at in range(0, 256, 2)],),
    },
    worst=full_length,
    growth=(3, 6, 12, 24, 48, 96, 192),
)
