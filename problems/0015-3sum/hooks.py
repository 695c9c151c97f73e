"""3Sum: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -100_000, 100_000, 3000


def sample(dice: Dice, size: int) -> Arguments:
    reach = dice.pick((2, size + 1, 2 * size + 2))
    scale = HIGH // reach if dice.chance(0.15) else 1
    return ([scale * number for number in dice.uniform(size + 2, -reach, reach)],)


def all_odd(dice: Dice, size: int) -> Arguments:
    """No triple adds up to zero, so no search ends early."""
    return ([2 * half + 1 for half in dice.distinct(size, LOW // 2, HIGH // 2 - 1)],)


def mostly_negative(dice: Dice) -> Arguments:
    """Skipping repeats, or stopping at the first positive number, saves nothing here.

    The values are close together, which spares the quadratic solutions that hash them.
    """
    nums = [*range(10 - LONGEST, 0), *dice.distinct(8, 1, LONGEST)]
    return (dice.shuffled([*nums, LOW, HIGH]),)


suite = Suite(
    edges={
        "three-zeros": ([0, 0, 0],),
        "two-zeros": ([0, 1, 0],),
        "five-zeros": ([0] * 5,),
        "all-positive": ([1, 2, 3],),
        "all-negative": ([-1, -2, -3],),
        "smallest-twice": ([-1, 2, -1],),
        "no-reuse": ([-1, 2, 5],),
        "two-pairs": ([-3, 1, 1, 2, 2],),
        "same-first": ([-5, 1, 2, 3, 4],),
        "last-three": ([-9, -8, -1, 0, 1],),
        "both-ends": ([HIGH, LOW, 0, HIGH // 2, HIGH // 2, LOW, HIGH],),
    },
    sample=sample,
    largest=200,
    small=[1, 2, 3, 4, 5, 6, 7, 8] * 4 + [10, 12, 14, 16, 20],
    large={
        "mostly-negative": mostly_negative,
        "many-triples": lambda dice: (dice.uniform(LONGEST, -150, 150),),
        "all-zeros": lambda _: ([0] * LONGEST,),
    },
    worst=all_odd,
    growth=[1 << power for power in range(2, 12)],
)
