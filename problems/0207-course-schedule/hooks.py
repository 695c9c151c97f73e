"""Course Schedule: its cases."""

from judge.hooks import Arguments, Dice, Suite

COURSES, RULES = 2000, 5000


def sample(dice: Dice, size: int) -> Arguments:
    rules = dice.edges(size, dice.integer(size // 2, 2 * size), acyclic=True)
    if rules and dice.chance(0.5):
        needs = {rule[0]: rule[1] for rule in rules}
        first, last = dice.pick(rules)
        while last in needs and dice.chance(0.8):
            last = needs[last]
        rules.append([last, first])
    return size, dice.shuffled(rules)


def layers(courses: int) -> list[list[int]]:
    """Each pair of courses needs the pair before, so the paths double at every layer."""
    return [[course, course // 2 * 2 - back] for course in range(2, courses) for back in (1, 2)]


def ring(courses: int) -> list[list[int]]:
    return [[course, (course + 1) % courses] for course in range(courses)]


suite = Suite(
    edges={
        "one": (1, []),
        "no-rules": (3, []),
        "needs-itself": (1, [[0, 0]]),
        "last-needs-itself": (4, [[1, 0], [3, 3]]),
        "need-each-other": (2, [[0, 1], [1, 0]]),
        "diamond": (4, [[1, 0], [2, 0], [3, 1], [3, 2]]),
        "shortcut": (3, [[1, 0], [2, 1], [2, 0]]),
        "cycle-apart": (5, [[1, 0], [3, 2], [4, 3], [2, 4]]),
        "cycle-after-a-start": (4, [[1, 0], [2, 1], [3, 2], [1, 3]]),
        "cycle-before-an-end": (3, [[0, 1], [1, 2], [2, 1]]),
    },
    sample=sample,
    largest=200,
    large={
        "layers": lambda _: (COURSES, layers(COURSES)),
        "layers-then-a-cycle": lambda _: (202, [*layers(200), [200, 201], [201, 200]]),
        "longest-cycle": lambda _: (COURSES, ring(COURSES)),
        "most-rules": lambda dice: (COURSES, dice.edges(COURSES, RULES, acyclic=True)),
    },
    worst=lambda _, size: (size, layers(size)),
    growth=[1 << power for power in range(3, 11)],
)
