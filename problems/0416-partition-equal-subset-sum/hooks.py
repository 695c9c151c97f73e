"""Partition Equal Subset Sum: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 100, 200


def sample(dice: Dice, size: int) -> Arguments:
    """Mostly with an even total, since an odd one needs no search."""
    step = dice.pick((1, 1, 2, 3))
    highest = dice.pick((4, 10, HIGH // step))
    nums = [step * each for each in dice.uniform(size, 1, highest)]
    if sum(nums) % 2 and dice.chance(0.85):
        nums[-1] += 1 if nums[-1] < HIGH else -1
    return (nums,)


def just_misses(_: Dice, size: int) -> Arguments:
    """Half the total ends in 48 or 98, and no subset does."""
    return ([HIGH] * (size - 2) + [99, 97],)


def even_numbers_odd_half(dice: Dice) -> Arguments:
    halves = dice.uniform(LONGEST - 1, 1, 25)
    return ([2 * each for each in (*halves, 1 + sum(halves) % 2)],)


suite = Suite(
    edges={
        "one": ([1],),
        "one-even": ([HIGH],),
        "two-equal": ([1, 1],),
        "odd-total": ([1, 2],),
        "one-over-half": ([1, 2, 5],),
        "three-equal": ([2, 2, 2],),
        "first-alone": ([6, 1, 2, 3],),
        "last-alone": ([1, 2, 3, 6],),
        "greed-fails": ([3, 3, 2, 2, 2],),
        "piles-interleave": ([1, 2, 1, 2],),
    },
    sample=sample,
    largest=LONGEST,
    large={
        "just-misses": lambda dice: just_misses(dice, LONGEST),
        "even-numbers-odd-half": even_numbers_odd_half,
        "highest-total": lambda _: ([HIGH] * LONGEST,),
        "ones-against-one": lambda _: ([1] * HIGH + [HIGH],),
    },
    worst=just_misses,
    growth=(4, 6, 8, 12, 16, 22, 50, 100, LONGEST),
)
