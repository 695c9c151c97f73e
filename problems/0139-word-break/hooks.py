"""Word Break: its cases."""

from judge.hooks import Arguments, Dice, Suite

LONGEST, MOST_WORDS, LONGEST_WORD = 300, 1000, 20


def sentence(dice: Dice, words: list[str], length: int) -> str:
    """Whole words, as many as fit in that length, and at least one."""
    text = dice.pick(words)
    while len(longer := text + dice.pick(words)) <= length:
        text = longer
    return text


def sample(dice: Dice, size: int) -> Arguments:
    """A string made of the words, and half the time a near miss."""
    letters = dice.pick(("ab", "ab", "ayz", dice.letters()))
    words = dice.words(dice.integer(2, 6), dice.integer(1, 2), dice.integer(3, 5), letters)
    text = sentence(dice, words, min(2 * size, LONGEST))
    misses = (dice.altered(text, letters), text[1:] or text, text[:-1] or text)
    return dice.pick(misses) if dice.chance(0.6) else text, words


def runs(longest: int) -> list[str]:
    return ["a" * length for length in range(1, longest + 1)]


def full_dictionary(dice: Dice) -> Arguments:
    words = dice.words(MOST_WORDS, 3, LONGEST_WORD, "abc")
    return sentence(dice, words, LONGEST), words


suite = Suite(
    edges={
        "one-letter": ("a", ["a"]),
        "other-letter": ("a", ["z"]),
        "word-longer-than-s": ("ab", ["abc"]),
        "longest-first-fails": ("carpet", ["carp", "car", "pet"]),
        "shortest-first-fails": ("carpet", ["car", "carp", "et"]),
        "first-letter-left-over": ("scar", ["car"]),
        "last-letter-left-over": ("cars", ["car"]),
        "word-inside-a-word": ("cabd", ["ab", "cd"]),
        "lengths-add-up": ("a" * 7, ["aaaa", "aaa"]),
        "lengths-do-not-add-up": ("a" * 7, ["aaaa", "aa"]),
        "longest-word-twice": ("abcdefghijklmnopqrst" * 2, ["abcdefghijklmnopqrst"]),
    },
    sample=sample,
    largest=LONGEST // 2,
    large={
        "stranger-at-the-end": lambda _: ("a" * (LONGEST - 1) + "b", runs(LONGEST_WORD)),
        "stranger-in-the-middle": lambda _: ("a" * 150 + "b" + "a" * 149, [*runs(10), "bb"]),
        "one-letter-words": lambda _: ("z" * LONGEST, ["z"]),
        "full-dictionary": full_dictionary,
    },
    worst=lambda _, size: ("a" * (size - 1) + "b", runs(2)),
    growth=(3, 5, 7, 10, 14, 19, 25, 40, 75, 150, LONGEST),
)
