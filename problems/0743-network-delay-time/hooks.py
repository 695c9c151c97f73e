"""Network Delay Time: its promises and its cases."""

from judge.hooks import Arguments, Dice, Suite

MACHINES, LINKS, SLOWEST = 100, 6000, 100


def validate(arguments: Arguments) -> str | None:
    times, machines, _ = arguments
    ends = {(source, target) for source, target, _ in times}
    if not all(1 <= end <= machines for pair in ends for end in pair):
        return "u and v must be from 1 to n"
    if any(source == target for source, target in ends):
        return "no link may lead from a machine to itself"
    return "no two links may have the same u and v" if len(ends) < len(times) else None


def network(dice: Dice, machines: int, links: int, slowest: int) -> Arguments:
    edges = dice.edges(machines, links, directed=True, connected=True, first=1)
    times = [[*edge, dice.integer(0, slowest)] for edge in edges]
    return times, machines, dice.pick(edges)[0]


def sample(dice: Dice, size: int) -> Arguments:
    machines = min(size + 1, MACHINES)
    return network(dice, machines, dice.integer(size, 4 * size), dice.pick((3, 9, SLOWEST)))


def chain(machines: int) -> Arguments:
    """Listed from its far end, so that a round over the links gains only one."""
    return [[at + 1, at, SLOWEST] for at in range(1, machines)], machines, machines


def diamonds() -> Arguments:
    """Each pair of machines leads to the next pair, and all the paths are equally quick."""
    times = [[at, at // 2 * 2 + step, 1] for at in range(1, MACHINES - 2) for step in (2, 3)]
    return times, MACHINES - 1, 1


def fan(machines: int) -> Arguments:
    """All the machines wait in the heap together, and each new one rises to its top."""
    return [[1, at, machines - at] for at in range(2, machines + 1)], machines, 1


suite = Suite(
    edges={
        "instant": ([[1, 2, 0]], 2, 1),
        "wrong-way": ([[1, 2, SLOWEST]], 2, 2),
        "last-has-no-link": ([[1, 2, 1]], 3, 1),
        "instant-cycle": ([[1, 2, 0], [2, 1, 0], [2, 3, 4]], 3, 1),
        "back-to-the-start": ([[1, 2, 1], [2, 1, 7]], 2, 1),
        "improved-then-passed-on": ([[1, 2, 9], [1, 3, 1], [3, 2, 1], [2, 4, 1]], 4, 1),
        "cut-off-pair": ([[1, 2, 1], [3, 4, 5], [4, 3, 5]], 4, 1),
        "first-is-last-to-hear": chain(4),
    },
    sample=sample,
    largest=MACHINES,
    small=[1, 2, 3, 4, 5, 6, 7, 8] * 4 + [10, 14, 20],
    large={
        "chain": lambda _: chain(MACHINES),
        "diamonds": lambda _: diamonds(),
        "sparse": lambda dice: network(dice, MACHINES, 700, SLOWEST),
        "most-links": lambda dice: network(dice, MACHINES, LINKS, SLOWEST),
    },
    worst=lambda _, size: fan(size),
    growth=[2, 3, 6, 12, 25, 50, 100],
)
