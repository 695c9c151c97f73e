"""Product of Array Except Self: its promises and its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -30, 30, 100_000
INT_MIN, INT_MAX = -(2**31), 2**31 - 1


def running_products(nums: list[int]) -> list[int] | None:
    """The product of each prefix, the empty one first. None if one does not fit an int."""
    products = [1]
    for number in nums:
        products.append(products[-1] * number)
        if not INT_MIN <= products[-1] <= INT_MAX:
            return None
    return products


def validate(arguments: Arguments) -> str | None:
    (nums,) = arguments
    prefixes, suffixes = running_products(nums), running_products(nums[::-1])
    if prefixes is None or suffixes is None:
        return "the product of every prefix and suffix must fit an int"
    sides = zip(prefixes[:-1], reversed(suffixes[:-1]), strict=True)
    if not all(INT_MIN <= before * after <= INT_MAX for before, after in sides):
        return "every answer must fit an int"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    nums, product = [], 1
    highest = dice.pick((3, 9, HIGH))
    for _ in range(size + 1):
        factor = dice.integer(1, min(highest, INT_MAX // product))
        product *= factor
        nums.append(dice.pick((factor, -factor)))
    zeros = dice.pick((0, 0, 0, 0, 1, 1, 2))
    return (dice.shuffled([0] * zeros + nums[zeros:]),)


def among_signs(dice: Dice, size: int, others: list[int]) -> Arguments:
    signs = [dice.pick((1, -1)) for _ in range(size - len(others))]
    return (dice.shuffled(signs + others),)


suite = Suite(
    edges={
        "two": ([LOW, HIGH],),
        "zero-first": ([0, 4, 5],),
        "zero-last": ([4, 5, 0],),
        "only-zeros": ([0, 0],),
        "two-zeros": ([3, 0, 2, 0, 5],),
        "equal-numbers": ([2, 2, 3, 2],),
        "all-negative": ([-1, -2, -3, -4, -5],),
        "many-digits": ([29, 23, 19, 17, 13, 11, 7, 1],),
        "smallest-int": ([16, 16, 16, 16, 1, 16, 16, 16, -8],),
    },
    sample=sample,
    largest=300,
    small=[1, 2, 3, 4, 5, 6, 7, 8] * 4 + [10, 14, 20, 32],
    large={
        "no-zero": lambda dice: among_signs(dice, LONGEST, [2, 3, -5]),
        "one-zero": lambda dice: among_signs(dice, LONGEST, [0, LOW, *[HIGH] * 5]),
    },
    worst=lambda dice, size: among_signs(dice, size, [2]),
)
