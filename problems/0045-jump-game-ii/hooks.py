"""Jump Game II: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

FURTHEST, LONGEST = 1000, 10_000


def validate(arguments: Arguments) -> str | None:
    (nums,) = arguments
    reach = 0
    for index, length in enumerate(nums):
        if index > reach:
            return f"the last index must be reachable, but no jump gets past index {reach}"
        reach = max(reach, index + length)
    return None


def passable(nums: list[int]) -> Arguments:
    """Each 0 that would block the way becomes a 1."""
    reach = 0
    for index in range(len(nums) - 1):
        if reach == index and nums[index] == 0:
            nums[index] = 1
        reach = max(reach, index + nums[index])
    return (nums,)


def sample(dice: Dice, size: int) -> Arguments:
    return passable(dice.uniform(size, 0, dice.pick((2, 3, 4, 2 + size // 3))))


def dead_ends(_: Dice) -> Arguments:
    """In each block only the first number clears the 0, and all the others lead to it."""
    block = [FURTHEST, *range(FURTHEST - 2, -1, -1)]
    return (block * (LONGEST // len(block)),)


suite = Suite(
    edges={
        "already-there": ([0],),
        "already-there-with-a-jump": ([5],),
        "two": ([1, 0],),
        "overshoots": ([FURTHEST, 0, 0],),
        "single-steps": ([1, 1, 1, 1],),
        "lands-exactly": ([2, 0, 2, 0, 0],),
        "one-short": ([3, 1, 1, 1, 1],),
        "largest-is-not-best": ([3, 3, 0, 2, 1, 0],),
        "longest-is-a-dead-end": ([2, 3, 0, 0, 1],),
    },
    sample=sample,
    largest=500,
    large={
        "all-ones": lambda _: ([1] * LONGEST,),
        "all-largest": lambda _: ([FURTHEST] * LONGEST,),
        "dead-ends": dead_ends,
        "short-jumps": lambda dice: passable(dice.uniform(LONGEST, 0, 9)),
    },
    worst=lambda _, size: ([size] * size,),
    growth=[4, 6, 8, 11, 15, 20, 32, 64, 128, 256, 512],
)
