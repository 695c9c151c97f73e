"""Word Ladder: its promises and its cases."""

from string import ascii_lowercase

from judge.hooks import Arguments, Dice, Suite

LETTERS, WORDS = 10, 5000


def validate(arguments: Arguments) -> str | None:
    begin, end, words = arguments
    if any(len(word) != len(begin) for word in (end, *words)):
        return "all words must have the same length"
    return "beginWord and endWord must differ" if begin == end else None


def family(dice: Dice, count: int, length: int, letters: str, reach: int) -> list[str]:
    """Different words, each one change from one of the `reach` words before it."""
    words = [dice.string(length, letters)]
    known = set(words)
    for _ in range(20 * count):
        if len(words) == count:
            break
        word = dice.altered(words[-dice.integer(1, min(reach, len(words)))], letters)
        if word not in known:
            known.add(word)
            words.append(word)
    return words


def sample(dice: Dice, size: int) -> Arguments:
    """A family of words, of which a few are then left out."""
    letters = dice.pick(("az", "abz", "amyz", ascii_lowercase))
    words = family(dice, size + 2, dice.integer(2, 6), letters, dice.pick((1, 2, 4)))
    kept = [word for word in words if dice.chance(0.88)] or words
    return words[0], words[-1], dice.shuffled(kept)


def two_families(dice: Dice, size: int) -> Arguments:
    """No ladder joins them, so a search from either end must use up a family."""
    near = family(dice, size // 2, LETTERS, "abcd", size)
    far = family(dice, size // 2, LETTERS, "wxyz", size)
    return near[0], far[0], dice.shuffled(near + far)


def long_way(dice: Dice) -> Arguments:
    words = family(dice, WORDS, LETTERS, ascii_lowercase, 3)
    return words[0], words[-1], dice.shuffled(words)


def crowded(dice: Dice) -> Arguments:
    """Every word has many neighbours, so the shortest ladders are very many."""
    words = [f"{bits:010b}".replace("0", "a").replace("1", "z") for bits in range(1 << LETTERS)]
    return words[0], words[-1], dice.shuffled(words)


suite = Suite(
    edges={
        "one-letter": ("a", "z", ["z"]),
        "one-letter-with-others": ("z", "a", ["b", "z", "a"]),
        "end-not-listed": ("ab", "ac", ["ad"]),
        "end-not-listed-far": ("aa", "cc", ["ac", "ca"]),
        "begin-listed": ("aa", "bb", ["aa", "ab", "bb"]),
        "two-changes": ("aa", "bb", ["bb"]),
        "swap-is-no-step": ("ab", "ba", ["ba"]),
        "detour": ("aa", "bb", ["ca", "cd", "bd", "bb"]),
        "long-way-listed-first": ("aaa", "abb", ["baa", "bba", "bbb", "aab", "abb"]),
        "right-letter-must-change": ("aaa", "abb", ["zaa", "zba", "zbb", "abb"]),
    },
    sample=sample,
    largest=200,
    large={
        "crowded": crowded,
        "long-way": long_way,
        "two-families": lambda dice: two_families(dice, 1000),
    },
    worst=two_families,
    growth=[1 << power for power in range(4, 13)],
)
