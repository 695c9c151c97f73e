"""Merge k Sorted Lists: its promises and its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST_NODES, LONGEST = -10_000, 10_000, 10_000, 500


def validate(arguments: Arguments) -> str | None:
    (lists,) = arguments
    for index, values in enumerate(lists):
        if values != sorted(values):
            return f"lists[{index}] must be in non-decreasing order"
    if sum(map(len, lists)) > MOST_NODES:
        return f"the lists may have {MOST_NODES:,} nodes in all"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    lists: list[list[int]] = [[] for _ in range(dice.integer(1, size + 1))]
    for value in sorted(dice.array(size, LOW, HIGH)):
        dice.pick(lists).append(value)
    return (lists,)


def equal_lengths(dice: Dice, count: int, length: int) -> Arguments:
    return ([sorted(dice.uniform(length, LOW, HIGH)) for _ in range(count)],)


suite = Suite(
    edges={
        "no-lists": ([],),
        "one-empty": ([[]],),
        "all-empty": ([[], [], []],),
        "one-list": ([[1, 2, 2]],),
        "empty-between": ([[], [3], [], [1, 4], []],),
        "odd-count": ([[3], [2], [1]],),
        "six-lists": ([[6], [5], [4], [3], [2], [1]],),
        "all-equal": ([[0, 0], [0], [0, 0]],),
        "both-ends": ([[HIGH], [LOW, HIGH], [LOW, -1]],),
    },
    sample=sample,
    largest=LONGEST,
    large={
        "most-lists": lambda _: ([[value] for value in range(HIGH, LOW, -2)],),
        "longest-lists": lambda dice: equal_lengths(dice, MOST_NODES // LONGEST, LONGEST),
        "many-short-lists": lambda dice: equal_lengths(dice, 999, 10),
        "mostly-empty": lambda _: ([[HIGH] * LONGEST, *[[]] * 9998, [LOW] * LONGEST],),
    },
    worst=lambda dice, size: equal_lengths(dice, size, 1),
    growth=[1 << power for power in range(2, 14)],
)
