"""Graph Valid Tree: its promise and its cases."""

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
    """A tree, or a graph that is at most one edge from a tree's count."""
    nodes = size + 1
    if dice.chance(0.4):
        return nodes, dice.edges(nodes, nodes - 1)
    edges = dice.edges(nodes, dice.pick((0, 0, 0, nodes)), connected=True)
    return nodes, edges[1:] if dice.chance(0.25) else edges


def path(nodes: int) -> list[list[int]]:
    return [[node - 1, node] for node in range(1, nodes)]


suite = Suite(
    edges={
        "one": (1, []),
        "two-apart": (2, []),
        "two-linked": (2, [[1, 0]]),
        "forest": (4, [[0, 1], [2, 3]]),
        "triangle-and-last": (4, [[0, 1], [1, 2], [2, 0]]),
        "first-and-triangle": (4, [[1, 2], [2, 3], [3, 1]]),
        "pair-and-triangle": (5, [[0, 1], [2, 3], [3, 4], [2, 4]]),
        "all-into-one": (4, [[0, 3], [1, 3], [2, 3]]),
        "pairs-joined-last": (4, [[0, 1], [2, 3], [1, 3]]),
    },
    sample=sample,
    largest=300,
    large={
        "path": lambda _: (NODES, path(NODES)),
        "ring-and-last": lambda _: (NODES, [*path(NODES - 1), [0, NODES - 2]]),
        "tree": lambda dice: (NODES, dice.edges(NODES, 0, connected=True)),
        "most-edges": lambda dice: (NODES, dice.edges(NODES, EDGES, connected=True)),
    },
    worst=lambda _, size: (size, path(size)),
    growth=[1 << power for power in range(2, 11)],
)
