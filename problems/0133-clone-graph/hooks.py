"""Clone Graph: its cases."""

from judge.hooks import Arguments, Dice, Suite

MOST = 100


def graph(nodes: int, edges: list[list[int]]) -> Arguments:
    neighbours: list[list[int]] = [[] for _ in range(nodes)]
    for one, other in edges:
        neighbours[one - 1].append(other)
        neighbours[other - 1].append(one)
    return (neighbours,)


def connected(dice: Dice, nodes: int, edges: int) -> Arguments:
    return graph(nodes, dice.edges(nodes, edges, connected=True, first=1))


def sample(dice: Dice, size: int) -> Arguments:
    return connected(dice, size, dice.integer(0, 2 * size))


def path(nodes: int) -> Arguments:
    return graph(nodes, [[node, node + 1] for node in range(1, nodes)])


suite = Suite(
    edges={
        "empty": ([],),
        "one": ([[]],),
        "path": path(4),
        "ring": ([[2, 5], [1, 3], [2, 4], [3, 5], [1, 4]],),
        "star": ([[4], [4], [4], [1, 2, 3]],),
        "all-linked": ([[2, 3, 4], [1, 3, 4], [1, 2, 4], [1, 2, 3]],),
    },
    sample=sample,
    largest=MOST,
    small=[3, 4, 5, 6, 7, 8] * 4 + [12, 20, 33],
    large={
        "longest-path": lambda _: path(MOST),
        "sparse": lambda dice: connected(dice, MOST, 2 * MOST),
        "complete": lambda dice: connected(dice, MOST, MOST * MOST),
    },
    worst=lambda _, size: path(size),
    growth=[3, 6, 12, 24, 48, 96],
)
