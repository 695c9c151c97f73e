"""Hand of Straights: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 10**9, 10_000


def straights(dice: Dice, count: int, length: int, low: int, high: int) -> list[int]:
    starts = dice.uniform(count, low, high - length + 1)
    return dice.shuffled(start + step for start in starts for step in range(length))


def sample(dice: Dice, size: int) -> Arguments:
    """Whole straights, of which about half the time one card is changed or one is added."""
    length = dice.integer(min(2, size), min(size, 2 + size // 4))
    bounds = dice.window(length + dice.pick((1, 3, size)), 0, HIGH)
    hand = straights(dice, size // length + dice.integer(0, 1), length, *bounds)
    if dice.chance(0.5):
        hand[dice.integer(0, len(hand) - 1)] = dice.integer(*bounds)
    elif dice.chance(0.2):
        hand.append(dice.integer(*bounds))
    return hand, length


def far_partners(dice: Dice, size: int) -> Arguments:
    """Many different numbers for a map, and two long blocks of equal ones for a scan."""
    return dice.shuffled([0, 1] * (size // 4) + list(range(2, 2 + size // 2))), 2


suite = Suite(
    edges={
        "one": ([0], 1),
        "groups-of-one": ([9, 2, 2, HIGH], 1),
        "equal-pair": ([4, 4], 2),
        "gap": ([1, 3], 2),
        "card-left-over": ([1, 2, 3], 2),
        "same-straight-twice": ([1, 2, 3, 1, 2, 3], 3),
        "middle-comes-first": ([2, 3, 1, 4], 2),
        "counts-run-out": ([1, 1, 2, 3, 3, 4], 3),
        "fault-above-a-straight": ([3, 5, 1, 2], 2),
        "one-straight": ([4, 2, 0, 1, 3], 5),
        "both-ends": ([HIGH, 0, HIGH - 1, 1], 2),
        "runs-past-the-largest": ([HIGH, HIGH], 2),
    },
    sample=sample,
    largest=500,
    large={
        "one-long-straight": lambda _: (list(range(HIGH, HIGH - LONGEST, -1)), LONGEST),
        "far-partners": lambda dice: far_partners(dice, LONGEST),
        "overlapping": lambda dice: (straights(dice, 100, 100, 0, 300), 100),
        "fails-at-the-top": lambda dice: (dice.shuffled([*range(LONGEST - 1), HIGH]), 2),
    },
    worst=far_partners,
    growth=[1 << power for power in range(3, 14)],
)
