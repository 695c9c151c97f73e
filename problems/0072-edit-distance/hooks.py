"""Edit Distance: its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST = 500


def edited(dice: Dice, word: str, edits: int, letters: str) -> str:
    for _ in range(edits):
        at = dice.integer(0, len(word))
        removed, added = dice.pick(((0, 1), (1, 0), (1, 1)))
        word = word[:at] + dice.string(added, letters) + word[at + removed :]
    return word[:LONGEST]


def sample(dice: Dice, size: int) -> Arguments:
    """Unrelated words, or words that are a few edits apart."""
    letters = dice.pick(("abc", "awxyz", dice.letters()))
    first = dice.string(size, letters)
    near = edited(dice, first, dice.integer(1, 2 + size // 3), letters)
    second = dice.pick((near, dice.string(dice.integer(0, size), letters)))
    return tuple(dice.shuffled((first, second)))


def close_words(dice: Dice) -> Arguments:
    word = dice.string(LONGEST, "ab")
    return word, edited(dice, word, 40, "ab")


suite = Suite(
    edges={
        "both-empty": ("", ""),
        "first-empty": ("", "abc"),
        "second-empty": ("abc", ""),
        "equal": ("abc", "abc"),
        "one-change": ("a", "z"),
        "swapped": ("ab", "ba"),
        "added-in-front": ("cd", "abcd"),
        "removed-in-front": ("abcd", "cd"),
        "repeats-removed": ("zzz", "z"),
        "repeats-added": ("z", "zzz"),
        "shifted": ("abcde", "bcdea"),
        "shared-letter-is-no-help": ("abc", "xya"),
    },
    sample=sample,
    largest=200,
    large={
        "mixed": lambda dice: (dice.string(LONGEST), dice.string(LONGEST)),
        "close": close_words,
        "longest-to-empty": lambda dice: (dice.string(LONGEST), ""),
        "nothing-shared": lambda _: ("a" * 30, "z" * LONGEST),
    },
    worst=lambda _, size: ("a" * size, "b" * size),
    growth=(2, 3, 4, 6, 8, 16, 32, 64, 125, 250, LONGEST),
)
