"""Group Anagrams: its cases."""

from string import ascii_lowercase

from judge.hooks import Arguments, Dice, Suite

MOST_WORDS, LONGEST = 10_000, 100


def rearranged(dice: Dice, word: str) -> str:
    return "".join(dice.shuffled(word))


def sample(dice: Dice, size: int) -> Arguments:
    letters = dice.letters()
    stems = dice.words(size // 3 + 1, 0, dice.pick((2, 4, 7)), letters)
    stems += [dice.altered(stem, letters) for stem in stems if stem]
    return ([rearranged(dice, dice.pick(stems)) for _ in range(size)],)


def in_pairs(dice: Dice, count: int, length: int) -> Arguments:
    """Words of one length, so that no pile can be ruled out at a glance."""
    stems = [dice.string(length) for _ in range(count // 2)]
    return (stems + [rearranged(dice, stem) for stem in dice.shuffled(stems)],)


suite = Suite(
    edges={
        "one-empty": ([""],),
        "two-empty": (["", "a", ""],),
        "repeated-word": (["ab", "ba", "ab"],),
        "same-set": (["aab", "abb", "ab", "bab"],),
        "same-sum": (["ad", "bc", "da"],),
        "same-xor": (["aa", "zz", ""],),
        "same-sum-of-squares": (["aeg", "bch"],),
        "every-letter": (list(ascii_lowercase),),
        "counts-run-together": (["a" + "b" * 11, "a" * 11 + "b", "b" * 10 + "c", "b" + "d" * 10],),
        "count-above-26": (["a" * 26, "b", "a" * 27, "a" * 32, "ab"],),
        "longest": (["a" * LONGEST, "a" * (LONGEST - 1) + "z", "z" + "a" * (LONGEST - 1)],),
    },
    sample=sample,
    largest=500,
    large={
        "many-piles": lambda dice: in_pairs(dice, MOST_WORDS, 40),
        "long-words": lambda dice: in_pairs(dice, 200, LONGEST),
        "one-pile": lambda dice: ([rearranged(dice, "abz") for _ in range(MOST_WORDS)],),
    },
    worst=lambda dice, size: in_pairs(dice, size, 12),
    growth=[1 << power for power in range(3, 14)],
)
