"""K Closest Points to Origin: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -10_000, 10_000, 10_000


def fair_cuts(points: list[list[int]]) -> list[int]:
    """Each k that does not separate different points at the same distance."""
    rings: dict[int, list[list[int]]] = {}
    for x, y in points:
        rings.setdefault(x * x + y * y, []).append([x, y])
    cuts: list[int] = []
    inside = 0
    for _, ring in sorted(rings.items()):
        is_one_point = min(ring) == max(ring)
        cuts += range(inside + (1 if is_one_point else len(ring)), inside + len(ring) + 1)
        inside += len(ring)
    return cuts


def validate(arguments: Arguments) -> str | None:
    points, k = arguments
    return None if k in fair_cuts(points) else "different points tie for place k"


def scatter(dice: Dice, size: int, reach: int) -> list[list[int]]:
    return [dice.uniform(2, -reach, reach) for _ in range(size)]


def sample(dice: Dice, size: int) -> Arguments:
    points = scatter(dice, size, dice.pick((2, 5, 10, HIGH)))
    return points, dice.pick(fair_cuts(points))


def half(dice: Dice, size: int) -> Arguments:
    points = scatter(dice, size, HIGH)
    return points, min(k for k in fair_cuts(points) if 2 * k >= size)


suite = Suite(
    edges={
        "the-origin": ([[0, 0]], 1),
        "all-of-them": ([[0, 1], [1, 0], [-1, 0]], 3),
        "same-whole-root": ([[2, 2], [2, 0], [2, 1]], 1),
        "not-by-city-blocks": ([[0, 5], [3, 3]], 1),
        "not-by-largest-coordinate": ([[4, 4], [0, 5]], 1),
        "equally-far": ([[3, 4], [9, 9], [-5, 0], [4, 3]], 3),
        "listed-twice": ([[1, 1], [2, 2], [1, 1]], 2),
        "too-close-for-float": ([[HIGH, 1], [HIGH, 0], [LOW, 2]], 1),
        "corners": ([[LOW, LOW], [HIGH, HIGH - 1], [HIGH, HIGH]], 1),
    },
    sample=sample,
    largest=300,
    large={
        "half": lambda dice: half(dice, MOST),
        "closing-in": lambda _: ([[x, -x] for x in range(MOST // 5, 0, -1)], MOST // 5 - 1),
    },
    worst=half,
    growth=[1 << power for power in range(3, 14)],
)
