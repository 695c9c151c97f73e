"""Jump Game: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 100_000, 10_000


def sample(dice: Dice, size: int) -> Arguments:
    """Full of zeros but passable, and half of the time walled off at one index."""
    nums, reach = [], 0
    longest_jump = dice.pick((2, 3, 5, size))
    for index in range(size):
        is_needed = index == reach and index < size - 1
        nums.append(dice.integer(1, longest_jump) if is_needed or dice.chance(0.4) else 0)
        reach = max(reach, index + nums[index])
    if size > 1 and dice.chance(0.5):
        wall = dice.integer(0, size - 2)
        nums[: wall + 1] = [min(nums[index], wall - index) for index in range(wall + 1)]
    return (nums,)


def one_short(_: Dice, size: int) -> Arguments:
    """Every index reaches all the later ones but the last."""
    return ([*range(size - 2, -1, -1), 0],)


def one_way_out(size: int) -> Arguments:
    """Only the middle index gets over the zero."""
    nums = [*range(size - 2, -1, -1), 0]
    nums[size // 2] += 1
    return (nums,)


suite = Suite(
    edges={
        "already-there": ([0],),
        "largest-alone": ([HIGH],),
        "stuck-at-the-start": ([0, HIGH],),
        "one-step": ([1, 0],),
        "exactly-far-enough": ([3, 0, 0, 0],),
        "one-too-short": ([3, 0, 0, 0, 0],),
        "far-past-the-end": ([HIGH, 0, 0],),
        "shorter-jump-is-better": ([2, 3, 0, 0, 1],),
        "largest-landing-is-worse": ([4, 3, 0, 0, 2, 0, 1],),
        "long-jump-out-of-reach": ([1, 0, 9, 1, 1],),
        "second-zero-stops": ([2, 0, 1, 0, 1],),
        "jumps-do-not-add-up": ([2, 2, 0, 0, 1],),
        "over-sixteen-bits": ([1 << 16, 0, 0],),
    },
    sample=sample,
    largest=500,
    large={
        "one-short": lambda dice: one_short(dice, LONGEST),
        "one-way-out": lambda _: one_way_out(LONGEST // 10),
        "single-steps": lambda _: ([1] * LONGEST,),
        "all-largest": lambda _: ([HIGH] * LONGEST,),
    },
    worst=one_short,
    growth=(4, 6, 8, 11, 15, 20, 32, 64, 128, 256, 512, 1024),
)
