"""Number of Connected Components in an Undirected Graph: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

NODES, EDGES = 2000, 5000


def validate(arguments: Arguments) -> str | None:
    _, edges = arguments
    if any(one == other for one, other in edges):
        return "no edge may link a node to itself"
    if len({frozenset(edge) for edge in edges}) < len(edges):
        return "no two edges may link the same nodes"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    nodes = size + 1
    return nodes, dice.edges(nodes, dice.integer(1, nodes + nodes // 3))


def path(nodes: int) -> Arguments:
    return nodes, [[node - 1, node] for node in range(1, nodes)]


suite = Suite(
    edges={
        "two": (2, [[1, 0]]),
        "mostly-alone": (7, [[5, 6]]),
        "triangle": (3, [[0, 1], [1, 2], [0, 2]]),
        "two-triangles": (6, [[0, 1], [1, 2], [0, 2], [3, 4], [4, 5], [3, 5]]),
        "all-into-one": (4, [[0, 3], [1, 3], [2, 3]]),
        "all-out-of-one": (4, [[0, 1], [0, 2], [0, 3]]),
        "pairs-joined-last": (4, [[0, 1], [2, 3], [1, 3]]),
        "deep-then-closed": (8, [[0, 1], [2, 3], [4, 5], [6, 7], [1, 3], [5, 7], [3, 7], [0, 7]]),
    },
    sample=sample,
    largest=300,
    large={
        "path": lambda _: path(NODES),
        "one-edge": lambda _: (NODES, [[0, NODES - 1]]),
        "many-pieces": lambda dice: (NODES, dice.edges(NODES, 1200)),
        "most-edges": lambda dice: (NODES, dice.edges(NODES, EDGES)),
    },
    worst=lambda _, size: path(size),
    growth=[1 << power for power in range(2, 11)],
)
