"""Course Schedule II: what makes an order right, and its cases."""

from judge.hooks import Arguments, Dice, Suite

COURSES = 2000


def validate(arguments: Arguments) -> str | None:
    _, rules = arguments
    if any(course == needed for course, needed in rules):
        return "no course may be its own prerequisite"
    return None


def check(arguments: Arguments, answer: list[int], expected: list[int]) -> str | None:
    courses, rules = arguments
    if not answer:
        return "The answer is empty, but an order exists." if expected else None
    if not expected:
        return "The rules form a cycle, so the answer must be empty."
    places: dict[int, int] = {}
    for place, course in enumerate(answer):
        if not 0 <= course < courses:
            return f"There is no course {course}."
        if places.setdefault(course, place) != place:
            return f"Course {course} is taken twice."
    if missing := set(range(courses)) - set(places):
        return f"Course {min(missing)} is never taken."
    for course, needed in rules:
        if places[course] < places[needed]:
            return f"Course {course} is taken before course {needed}, which it needs."
    return None


def sample(dice: Dice, size: int) -> Arguments:
    rules = dice.edges(size, dice.integer(size // 2, 2 * size), acyclic=True)
    if rules and dice.chance(0.3):
        needs = {rule[0]: rule[1] for rule in rules}
        first, last = dice.pick(rules)
        while last in needs and dice.chance(0.8):
            last = needs[last]
        rules.append([last, first])
    return size, dice.shuffled(rules)


def layers(courses: int) -> list[list[int]]:
    """Each pair of courses needs the pair before, so the paths double at every layer."""
    return [[course, course // 2 * 2 - back] for course in range(2, courses) for back in (1, 2)]


suite = Suite(
    edges={
        "one": (1, []),
        "no-rules": (3, []),
        "falling": (3, [[0, 1], [1, 2]]),
        "need-each-other": (2, [[0, 1], [1, 0]]),
        "diamond": (4, [[1, 0], [2, 0], [3, 1], [3, 2]]),
        "shortcut": (3, [[2, 0], [1, 0], [2, 1]]),
        "one-in-no-rule": (3, [[2, 0]]),
        "cycle-apart": (5, [[1, 0], [3, 2], [4, 3], [2, 4]]),
        "cycle-after-a-start": (4, [[1, 0], [2, 1], [3, 2], [1, 3]]),
        "every-rule": (3, [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]]),
    },
    sample=sample,
    largest=200,
    large={
        "layers": lambda _: (COURSES, layers(COURSES)),
        "longest-cycle": lambda _: (COURSES, [[at, (at + 1) % COURSES] for at in range(COURSES)]),
        "dense": lambda dice: (200, dice.edges(200, 15_000, acyclic=True)),
        "sparse": lambda dice: (COURSES, dice.edges(COURSES, 5000, acyclic=True)),
    },
    worst=lambda _, size: (size, layers(size)),
    growth=[15, 30, 60, 125, 250, 500, 1000, 2000],
)
