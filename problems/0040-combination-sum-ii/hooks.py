"""Combination Sum II: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST, LARGEST_TARGET = 50, 100, 30


def sample(dice: Dice, size: int) -> Arguments:
    candidates = dice.uniform(size, 1, dice.pick((2, 4, 8, 15, HIGH)))
    hand = dice.sample(candidates, dice.integer(1, min(size, 4)))
    target = sum(hand) + dice.pick((0, 0, 0, 1))
    return candidates, min(target, LARGEST_TARGET)


def most_hands(dice: Dice, target: int) -> Arguments:
    """As many of each value as a hand can use, as far as the cards go."""
    cards = [value for value in range(1, target + 1) for _ in range(target // value)]
    return dice.shuffled(cards[-LONGEST:]), target


suite = Suite(
    edges={
        "smallest": ([1], 1),
        "too-large": ([HIGH], 1),
        "largest-target": ([HIGH, LARGEST_TARGET, LARGEST_TARGET + 1], LARGEST_TARGET),
        "no-reuse": ([2], 4),
        "all-cards": ([3, 1, 2, 1], 7),
        "one-short": ([3, 1, 2, 1], 8),
        "repeat-apart": ([1, 2, 1], 3),
        "target-twice": ([4, 4], 4),
        "three-of-four": ([2, 2, 2, 2], 6),
        "same-digits": ([1, 1, 2, 11, 12, 1, 10], 13),
    },
    sample=sample,
    largest=LONGEST,
    small=[1, 2, 3, 4, 5, 6, 7, 8] * 4 + [10, 12, 14, 16, 20],
    large={
        "all-ones": lambda _: ([1] * LONGEST, LARGEST_TARGET),
        "dead-ends": lambda dice: (dice.shuffled([2, 4] * 50), LARGEST_TARGET - 1),
        "every-value": lambda dice: (dice.shuffled([*range(1, HIGH + 1)] * 2), LARGEST_TARGET),
        "most-hands": lambda dice: most_hands(dice, LARGEST_TARGET),
    },
    worst=most_hands,
    growth=(2, 3, 4, 6, 8, 12, 16, 21, 29),
)
