"""Redundant Connection: its promises and its cases."""

from judge.hooks import Arguments, Dice, Suite

MOST = 1000


def validate(arguments: Arguments) -> str | None:
    (edges,) = arguments
    if not all(one < other <= len(edges) for one, other in edges):
        return "each edge [a, b] must have a < b <= edges.length"
    neighbours: list[list[int]] = [[] for _ in range(len(edges) + 1)]
    for one, other in edges:
        neighbours[one].append(other)
        neighbours[other].append(one)
    seen, waiting = {1}, [1]
    while waiting:
        fresh = set(neighbours[waiting.pop()]) - seen
        seen |= fresh
        waiting += fresh
    return None if len(seen) == len(edges) else "the graph must be connected"


def sample(dice: Dice, size: int) -> Arguments:
    nodes = min(size + 2, MOST)
    return ([sorted(edge) for edge in dice.edges(nodes, nodes, connected=True, first=1)],)


def ring(nodes: int) -> Arguments:
    return ([[node, node + 1] for node in range(1, nodes)] + [[1, nodes]],)


def star(nodes: int) -> Arguments:
    """Every search from the middle crosses all the edges so far."""
    return ([[1, node] for node in range(2, nodes + 1)] + [[nodes - 1, nodes]],)


suite = Suite(
    edges={
        "triangle": ([[2, 3], [1, 3], [1, 2]],),
        "cycle-first": ([[1, 2], [2, 3], [1, 3], [3, 4], [4, 5], [5, 6]],),
        "cycle-away-from-one": ([[3, 4], [4, 5], [3, 5], [1, 2], [2, 3]],),
        "pieces-joined-first": ([[1, 2], [3, 4], [2, 3], [1, 4]],),
        "all-into-the-last": ([[1, 4], [2, 4], [3, 4], [1, 2]],),
        "deep-roots": ([[1, 2], [3, 4], [5, 6], [7, 8], [2, 4], [6, 8], [4, 8], [1, 8]],),
    },
    sample=sample,
    largest=300,
    large={
        "ring": lambda _: ring(MOST),
        "star": lambda _: star(MOST),
        "shuffled": lambda dice: sample(dice, MOST),
    },
    worst=lambda _, size: star(size),
    growth=[8, 16, 32, 64, 125, 250, 500, 1000],
)
