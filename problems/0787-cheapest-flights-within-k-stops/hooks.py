"""Cheapest Flights Within K Stops: its promises and its cases."""

from judge.hooks import Arguments, Dice, Suite

CITIES, DEAREST = 100, 10_000


def validate(arguments: Arguments) -> str | None:
    cities, flights, source, destination, _ = arguments
    if source == destination:
        return "src and dst must differ"
    if len(flights) > cities * (cities - 1) // 2:
        return "there may be at most n * (n - 1) / 2 flights"
    if any(start == end or max(start, end) >= cities for start, end, _ in flights):
        return "each flight must link two different cities below n"
    if any(price < 1 for _, _, price in flights):
        return "each price must be at least 1"
    if len({(start, end) for start, end, _ in flights}) < len(flights):
        return "no two flights may have the same from and to"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    """Short hops along a line of cities are the cheapest, so the limit on changes matters."""
    cities = size + 1
    most = min(cities * size // 2, 3 * cities)
    hops = [(at, at + 1) for at in range(size) if dice.chance(0.85)]
    others = [(start, end) for start, end in dice.edges(cities, most, directed=True)]
    names = dice.shuffled(range(cities))
    flights = [
        [names[start], names[end], min(DEAREST, (end - start) ** 2 + dice.integer(0, 3))]
        for start, end in list(dict.fromkeys(hops + others))[:most]
    ]
    changes = dice.integer(0, dice.pick((size // 2, size)))
    return cities, dice.shuffled(flights), names[0], names[-1], changes


def every_hop(cities: int) -> list[list[int]]:
    """Each further change makes a trip cheaper."""
    return [[start, end, (end - start) ** 2] for end in range(cities) for start in range(end)]


def no_way_in(dice: Dice) -> Arguments:
    edges = dice.edges(CITIES - 1, 1500, directed=True)
    flights = [[*edge, dice.integer(1, DEAREST)] for edge in edges]
    return CITIES, flights, 0, CITIES - 1, CITIES - 1


CHAIN = [[at, at + 1, DEAREST] for at in range(CITIES - 1)]

suite = Suite(
    edges={
        "no-flights": (2, [], 0, 1, 1),
        "direct": (2, [[1, 0, DEAREST]], 1, 0, 0),
        "wrong-way": (2, [[1, 0, 1]], 0, 1, 1),
        "listed-in-order-of-travel": (3, [[0, 1, 1], [1, 2, 1], [0, 2, 5]], 0, 2, 0),
        "changes-to-spare": (4, [[0, 3, 2], [0, 1, 2], [1, 3, 2]], 0, 3, 3),
        "dearer-way-goes-on": (4, [[0, 1, 1], [1, 2, 1], [0, 2, 5], [2, 3, 1]], 0, 3, 1),
        "cycle": (4, [[0, 1, 1], [1, 0, 1], [1, 2, 1], [2, 0, 1]], 0, 3, 3),
        "there-and-back": (3, [[0, 1, 4], [1, 0, 1], [1, 2, 4]], 0, 2, 2),
    },
    sample=sample,
    largest=60,
    small=[2, 3, 4, 5, 6, 7, 8] * 5 + [10, 14],
    large={
        "just-enough": lambda _: (CITIES, CHAIN, 0, CITIES - 1, CITIES - 2),
        "one-change-short": lambda _: (CITIES, CHAIN, 0, CITIES - 1, CITIES - 3),
        "every-hop": lambda _: (CITIES, every_hop(CITIES), 0, CITIES - 1, 40),
        "no-way-in": no_way_in,
    },
    worst=lambda _, size: (size, every_hop(size), 0, size - 1, size - 1),
    growth=[3, 4, 6, 8, 11, 15, 20, 28, 40, 56, 75, 100],
)
