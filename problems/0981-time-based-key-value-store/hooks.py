"""Time Based Key-Value Store: its cases."""

from string import ascii_lowercase, digits

from judge.hooks import Arguments, Dice, Suite, Value

ALPHABET = ascii_lowercase + digits
LATEST, MOST_CALLS, LONGEST = 10**7, 200_000, 100


def script(*calls: list[Value]) -> Arguments:
    """A call with a value is a set, and one without is a get."""
    names = ["set" if len(call) == 3 else "get" for call in calls]
    return ["TimeMap", *names], [[], *calls]


def mixed(dice: Dice, keys: list[str], count: int, value_length: int, step: int) -> Arguments:
    calls: list[list[Value]] = []
    now = 1
    for _ in range(count):
        if dice.chance(0.5):
            now += dice.integer(1, step)
            calls.append([dice.pick(keys), dice.string(value_length, ALPHABET), now])
        else:
            calls.append([dice.pick(keys), dice.integer(1, now + step)])
    return script(*calls)


def sample(dice: Dice, size: int) -> Arguments:
    keys = dice.words(dice.integer(1, 3), 1, 2, dice.letters(ALPHABET))
    return mixed(dice, keys, size, 2, 3)


def one_long_history(dice: Dice, last: int, gets: int) -> Arguments:
    """The times asked lie anywhere, so a scan from either end is slow."""
    sets = [["k", dice.pick(ALPHABET), time] for time in range(1, last + 1)]
    return script(*sets, *(["k", time] for time in dice.uniform(gets, 1, last)))


suite = Suite(
    edges={
        "nothing-set": script(["a", 1]),
        "before-the-first": script(["a", "x", 5], ["a", 4], ["a", 5], ["a", 6]),
        "asked-backwards": script(["a", "x", 1], ["a", "y", 3], ["a", 3], ["a", 2], ["a", 1]),
        "asked-ahead": script(["a", "x", 1], ["a", 9], ["a", "y", 5], ["a", 9]),
        "falling-values": script(["a", "z", 1], ["a", "m", 2], ["a", "0", 3], ["a", 2], ["a", 3]),
        "value-returns": script(["a", "x", 1], ["a", "y", 2], ["a", "x", 3], ["a", 1], ["a", 3]),
        "keys-run-into-times": script(["a1", "x", 1], ["a", "y", 11], ["a1", 1], ["a", 1]),
        "both-ends": script(["a", "x", 1], ["a", "y", LATEST], ["a", LATEST - 1], ["a", LATEST]),
    },
    sample=sample,
    largest=400,
    small=[4, 6, 8, 10, 12, 16] * 3 + [24, 32, 40],
    large={
        "one-long-history": lambda dice: one_long_history(dice, MOST_CALLS // 2, MOST_CALLS // 2),
        "long-after-the-last-set": lambda _: script(
            ["k", "v", 1], *(["k", LATEST - back] for back in range(1000))
        ),
        "long-strings-wide-gaps": lambda dice: mixed(
            dice, dice.words(40, LONGEST, LONGEST, ALPHABET), 1000, LONGEST, LATEST // 1001
        ),
    },
    worst=lambda dice, size: one_long_history(dice, size // 8, size - size // 8),
    growth=[1 << power for power in range(4, 13)],
)
