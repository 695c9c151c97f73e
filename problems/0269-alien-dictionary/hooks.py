"""Alien Dictionary: what makes an order right, and its cases."""

from itertools import pairwise
from string import ascii_lowercase

from judge.hooks import Arguments, Dice, Suite

MOST = 100


def check(arguments: Arguments, answer: str, expected: str) -> str | None:
    (words,) = arguments
    if not answer:
        return f'An order exists, such as "{expected}".' if expected else None
    if not expected:
        return 'No order fits these words, so the answer is "".'
    used = set("".join(words))
    if missing := used - set(answer):
        return f"The letter {min(missing)!r} is in the words, but not in the order."
    if extra := set(answer) - used:
        return f"The letter {min(extra)!r} is in the order, but in no word."
    if len(answer) > len(used):
        return f"The letter {max(answer, key=answer.count)!r} is in the order more than once."
    for upper, lower in pairwise(words):
        if ranks(upper, answer) > ranks(lower, answer):
            return f'In this order "{lower}" would come before "{upper}".'
    return None


def ranks(word: str, order: str) -> list[int]:
    return [order.index(letter) for letter in word]


def dictionary(dice: Dice, count: int, letters: int, shortest: int, longest: int) -> list[str]:
    order = "".join(dice.sample(ascii_lowercase, letters))
    words = [dice.string(dice.integer(shortest, longest), order) for _ in range(count)]
    return sorted(words, key=lambda word: ranks(word, order))


def sample(dice: Dice, size: int) -> Arguments:
    words = dictionary(dice, size, dice.integer(2, min(size + 3, 26)), 1, 4)
    if size > 1 and dice.chance(0.4):
        one, other = dice.distinct(2, 0, size - 1)
        words[one], words[other] = words[other], words[one]
    return (words,)


def late_differences(length: int) -> list[str]:
    """The whole alphabet in one chain, told by the last letters alone."""
    return ["q" * (length - 1) + letter for letter in reversed(ascii_lowercase)]


suite = Suite(
    edges={
        "one-letter": (["z"],),
        "one-word": (["zaza"],),
        "equal-words": (["ab", "ab"],),
        "prefix-first": (["ab", "abc"],),
        "prefix-last": (["abc", "ab"],),
        "prefix-last-after-an-edge": (["a", "bc", "b"],),
        "longer-first": (["abc", "b"],),
        "only-the-first-difference": (["ab", "ba"],),
        "repeated-edge": (["xa", "xb", "ya", "yb"],),
        "letters-on-no-edge": (["amz", "bq"],),
        "cycle-of-three": (["a", "b", "c", "a"],),
        "cycle-beside-a-free-letter": (["za", "zb", "za"],),
        "diamond": (["ad", "ab", "aa", "cd", "cc", "ca"],),
        "backwards": (late_differences(1),),
        "longest-cycle": ([*ascii_lowercase, "a"],),
    },
    sample=sample,
    largest=MOST,
    large={
        "late-differences": lambda _: (late_differences(MOST),),
        "all-letters": lambda dice: (dictionary(dice, MOST, 26, MOST, MOST),),
        "prefix-at-the-end": lambda _: (["a" * MOST] * (MOST - 1) + ["a" * (MOST - 1)],),
    },
    worst=lambda _, size: (late_differences(size // 26),),
    growth=[26 * length for length in (3, 6, 12, 24, 48, 96)],
)
