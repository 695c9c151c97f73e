"""Evaluate Reverse Polish Notation: its promises and its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -200, 200, 10_000
OPERATORS = ("+", "-", "*", "/")
NUMBERS = {str(number): number for number in range(LOW, HIGH + 1)}


def result_of(left: int, operator: str, right: int) -> int | None:
    """None if it divides by zero or does not fit an int."""
    if operator != "/":
        result = {"+": left + right, "-": left - right, "*": left * right}[operator]
    elif right == 0:
        return None
    else:
        result = abs(left) // abs(right) * (1 if left * right > 0 else -1)
    return result if -(2**31) <= result < 2**31 else None


def validate(arguments: Arguments) -> str | None:
    values: list[int] = []
    for token in arguments[0]:
        if token in NUMBERS:
            values.append(NUMBERS[token])
        elif token not in OPERATORS:
            return f"{token} is neither an operator nor an integer from {LOW} to {HIGH}"
        elif len(values) < 2:
            return f"a {token} lacks an operand"
        elif (result := result_of(values[-2], token, values[-1])) is None:
            return f"{values[-2]} {token} {values[-1]} has no value that fits an int"
        else:
            values[-2:] = [result]
    return None if len(values) == 1 else "an operator is missing"


def sample(dice: Dice, size: int) -> Arguments:
    """An expression with that many operators."""
    reach = dice.pick((9, 30, HIGH))
    numbers = dice.uniform(size + 1, -reach, reach)
    tokens: list[str] = []
    values: list[int] = []
    while numbers or len(values) > 1:
        if numbers and (len(values) < 2 or dice.chance(0.5)):
            values.append(numbers.pop())
            tokens.append(str(values[-1]))
        elif (
            result := result_of(values[-2], sign := dice.pick(OPERATORS), values[-1])
        ) is not None:
            values[-2:] = [result]
            tokens.append(sign)
    return (tokens,)


def nested(dice: Dice, size: int) -> Arguments:
    """All the numbers come first, so all of them wait at once."""
    numbers = [str(number) for number in dice.uniform(size // 2, LOW, HIGH)]
    return (numbers + [dice.pick("+-") for _ in numbers[1:]],)


def chained(dice: Dice, size: int) -> Arguments:
    """Each operator comes as early as it can."""
    tokens = [str(HIGH)]
    for number in dice.uniform(size // 2 - 1, LOW, HIGH):
        tokens += [str(number), dice.pick("+-")]
    return (tokens,)


def written(expression: str) -> Arguments:
    return (expression.split(),)


suite = Suite(
    edges={
        "one-number": written("18"),
        "one-negative": written("-200"),
        "zero": written("0"),
        "minus-a-negative": written("3 -4 -"),
        "negative-dividend": written("-7 2 /"),
        "negative-divisor": written("7 -2 /"),
        "both-negative": written("-7 -2 /"),
        "rounds-to-zero": written("-1 200 /"),
        "fraction-is-dropped-at-once": written("7 2 / 2 *"),
        "values-like-operator-codes": written("42 43 + 45 47 + *"),
        "smallest-int": written("128 128 * 128 * 128 * -8 *"),
        "largest-int": written("-1 128 128 * 128 * 128 * -8 * -"),
    },
    sample=sample,
    largest=200,
    large={
        "nested": lambda dice: nested(dice, LONGEST),
        "chained": lambda dice: chained(dice, LONGEST),
        "random": lambda dice: sample(dice, LONGEST // 2 - 1),
    },
    worst=nested,
    growth=[1 << power for power in range(3, 14)],
)
