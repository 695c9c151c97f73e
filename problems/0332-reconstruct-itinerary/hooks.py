"""Reconstruct Itinerary: its promises and its cases."""

from collections import Counter
from itertools import pairwise
from string import ascii_uppercase

from judge.hooks import Arguments, Dice, Suite

START, MOST = "JFK", 300


def validate(arguments: Arguments) -> str | None:
    (tickets,) = arguments
    if any(len(code) != 3 for ticket in tickets for code in ticket):
        return "every airport code must have three letters"
    if any(origin == destination for origin, destination in tickets):
        return "the two codes of a ticket must differ"
    arrivals = Counter([START, *(destination for _, destination in tickets)])
    if stranded := Counter(origin for origin, _ in tickets) - arrivals:
        return f"no journey uses every ticket: {min(stranded)} is left more often than reached"
    reached = [START]
    for airport in reached:
        reached += {to for origin, to in tickets if origin == airport}.difference(reached)
    if len(reached) < len(arrivals):
        return f"no journey uses every ticket: some cannot be reached from {START}"
    return None


def flights(stops: list[str]) -> list[list[str]]:
    return [list(pair) for pair in pairwise([START, *stops])]


def journey(stops: str) -> Arguments:
    return (flights(stops.split()),)


def codes(dice: Dice, count: int, alphabet: str = ascii_uppercase) -> list[str]:
    """Different airports, none of them the start."""
    return [code for code in dice.words(count + 1, 3, 3, alphabet) if code != START][:count]


def wander(dice: Dice, size: int, airports: list[str]) -> Arguments:
    stops = [START]
    for _ in range(size):
        stops.append(dice.pick([code for code in (START, *airports) if code != stops[-1]]))
    return (dice.shuffled(flights(stops[1:])),)


def sample(dice: Dice, size: int) -> Arguments:
    alphabet = dice.pick((ascii_uppercase, "JFK", "AZ"))
    return wander(dice, size, codes(dice, dice.integer(1, 2 + size // 2), alphabet))


def trap(dice: Dice, size: int) -> Arguments:
    """The smaller first flight leads to a hub with many round trips, and no way back."""
    hub, detour, *spokes = sorted(codes(dice, (size + 1) // 2))
    stops = [detour, START, hub, *(stop for spoke in spokes for stop in (spoke, hub))]
    return (dice.shuffled(flights(stops[:size])),)


suite = Suite(
    edges={
        "one-ticket": journey("AAA"),
        "there-and-back": journey("ZZZ JFK"),
        "equal-tickets": journey("AMS JFK AMS JFK AMS"),
        "last-letter-decides": journey("LAZ JFK LAX JFK LAY JFK"),
        "first-letter-outranks-the-rest": journey("BAA JFK AZZ JFK"),
        "long-dead-end": journey("ZRH JFK AMS BER CAI"),
        "dead-end-with-a-loop": journey("ZRH JFK AMS BER AMS"),
        "loop-within-a-loop": journey("MAD SYD YUL SYD BER MAD AMS"),
        "end-passed-on-the-way": journey("AMS ZRH JFK BER AMS"),
    },
    sample=sample,
    largest=MOST,
    small=[2, 3, 4, 5, 6, 7, 8] * 4 + [10, 12, 14, 16, 20, 24],
    large={
        "hub-with-no-way-back": lambda dice: trap(dice, MOST),
        "one-loop-many-times": lambda _: journey("ZRH JFK BER" + " CAI DEL BER" * 99),
        "one-long-chain": lambda dice: (dice.shuffled(flights(codes(dice, MOST))),),
        "few-airports": lambda dice: wander(dice, MOST, codes(dice, 6)),
    },
    worst=trap,
    growth=(3, 5, 7, 11, 15, 21, 37, 75, 149, 299),
)
