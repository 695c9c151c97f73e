"""Min Stack: its cases."""

from collections.abc import Iterable

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST_CALLS = -(2**31), 2**31 - 1, 30_000
POP, TOP, MIN = "pop", "top", "getMin"


def script(steps: Iterable[int | str]) -> Arguments:
    """A number is pushed, and a name is called."""
    names = ["MinStack"]
    arguments: list[list[int]] = [[]]
    for step in steps:
        names.append(step if isinstance(step, str) else "push")
        arguments.append([] if isinstance(step, str) else [step])
    return names, arguments


def sample(dice: Dice, size: int) -> Arguments:
    steps: list[int | str] = []
    depth = 0
    for value in dice.array(size, LOW, HIGH):
        if depth > 0 and dice.chance(0.4):
            steps.append(POP)
            depth -= 1
        else:
            steps.append(value)
            depth += 1
        if depth > 0:
            steps.append(dice.pick((MIN, MIN, TOP)))
    return script(steps)


def fill_then_ask(_: Dice, size: int) -> Arguments:
    return script([*range(size // 2, 0, -1), *[MIN] * (size // 2)])


def fill_then_drain(dice: Dice) -> Arguments:
    count = MOST_CALLS // 3
    drifting_down = [HIGH - 400_000 * at - dice.integer(0, 10**6) for at in range(count)]
    return script([*drifting_down, *[MIN, POP] * count])


suite = Suite(
    edges={
        "one": script([0, TOP, MIN]),
        "minimum-twice": script([3, 1, 1, POP, MIN, POP, MIN]),
        "minimum-twice-apart": script([1, 4, 1, POP, MIN, TOP]),
        "emptied-and-refilled": script([1, POP, 7, MIN, TOP]),
        "falling": script([3, 2, 1, MIN, POP, MIN, POP, MIN]),
        "asking-changes-nothing": script([2, -1, MIN, MIN, TOP, TOP]),
        "largest-only": script([HIGH, MIN, HIGH, POP, MIN, TOP]),
        "largest-then-smallest": script([HIGH, LOW, TOP, MIN, POP, TOP, MIN]),
        "smallest-then-largest": script([LOW, HIGH, TOP, MIN, POP, TOP, MIN]),
    },
    sample=sample,
    largest=300,
    small=[2, 3, 4, 5, 6, 7, 8] * 3 + [12, 16, 24, 32],
    large={
        "fill-then-ask": lambda dice: fill_then_ask(dice, MOST_CALLS),
        "fill-then-drain": fill_then_drain,
    },
    worst=fill_then_ask,
)
