"""LRU Cache: its cases."""

from collections import OrderedDict
from collections.abc import Sequence

from judge.hooks import Arguments, Dice, Suite

MOST_ROOM, LAST_KEY, LAST_VALUE, MOST_CALLS = 3000, 10_000, 100_000, 200_000


def script(capacity: int, calls: Sequence[Sequence[int]]) -> Arguments:
    """A key alone is a get, and a key with a value is a put."""
    names = ["get" if len(call) == 1 else "put" for call in calls]
    return ["LRUCache", *names], [[capacity], *map(list, calls)]


def mixed(dice: Dice, capacity: int, keys: Sequence[int], count: int) -> Arguments:
    """It ends by reading every key, so that no wrong eviction goes unseen."""
    calls = [
        [dice.pick(keys), dice.number(0, LAST_VALUE)] if dice.chance(0.6) else [dice.pick(keys)]
        for _ in range(count)
    ]
    return script(capacity, calls + [[key] for key in keys])


def sample(dice: Dice, size: int) -> Arguments:
    capacity = dice.integer(1, 1 + size // 5)
    count = capacity + dice.integer(1, 2)
    return mixed(dice, capacity, dice.distinct(count, *dice.window(count, 0, LAST_KEY)), size)


def always_full(dice: Dice, size: int) -> Arguments:
    """Every call evicts a key or finds one at a random depth, so a scan for either is slow."""
    capacity = min(MOST_ROOM, size // 4)
    held, spare = list(range(capacity)), list(range(capacity, 2 * capacity))
    by_last_use = OrderedDict.fromkeys(range(capacity))  # of places in `held`
    calls = [[key, key % 10] for key in held]
    while len(calls) < size:
        place = dice.integer(0, capacity - 1)
        if dice.chance(0.4):
            oldest = next(iter(by_last_use))
            held[oldest], spare[place] = spare[place], held[oldest]
            by_last_use.move_to_end(oldest)
            calls.append([held[oldest], dice.integer(0, 9)])
        else:
            by_last_use.move_to_end(place)
            calls.append([held[place]])
    return script(capacity, calls)


suite = Suite(
    edges={
        "room-for-one": script(1, [[1, 5], [1], [2, 6], [1], [2]]),
        "zero-key-and-value": script(2, [[0], [0, 0], [0], [1, 0], [0], [1]]),
        "update-is-a-use": script(2, [[1, 1], [2, 2], [1, 9], [3, 3], [1], [2]]),
        "same-value-is-a-use": script(2, [[1, 1], [2, 2], [1, 1], [3, 3], [1], [2]]),
        "update-needs-no-room": script(2, [[1, 1], [2, 2], [2, 9], [1], [2]]),
        "miss-takes-no-room": script(2, [[1, 1], [2, 2], [7], [8], [1], [2]]),
        "evicted-key-returns": script(2, [[1, 1], [2, 2], [3, 3], [1, 4], [1], [2], [3]]),
        "recent-beats-frequent": script(2, [[1, 1], [1], [1], [2, 2], [3, 3], [1], [2]]),
        "largest": script(MOST_ROOM, [[LAST_KEY], [LAST_KEY, LAST_VALUE], [LAST_KEY]]),
    },
    sample=sample,
    largest=400,
    small=[4, 6, 8, 10, 12, 16] * 3 + [24, 32, 40],
    large={
        "always-full": lambda dice: always_full(dice, MOST_CALLS),
        "hits-and-misses": lambda dice: mixed(dice, MOST_ROOM, range(5000, LAST_KEY + 1), 12_000),
    },
    worst=always_full,
    growth=[1 << power for power in range(5, 14)],
)
