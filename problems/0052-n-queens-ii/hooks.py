"""N-Queens II: its cases, with answers that owe nothing to the solutions here."""

from collections.abc import Iterator
from random import Random

from judge.hooks import Arguments, Picture

# OEIS A000170, from n = 1.
COUNTS = (1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512)
COUNTS_PAST_THE_CASES = (95815104, 666090624)
LARGEST_ON_SITE = 9


def check(arguments: Arguments, answer: int, expected: int) -> str | None:
    count = (COUNTS + COUNTS_PAST_THE_CASES)[arguments[0] - 1]
    return None if answer == count else f"got {answer}, expected {count}."


def bundled_cases() -> Iterator[tuple[str, str, Arguments, int]]:
    for n, count in enumerate(COUNTS, 1):
        tier = "example" if n in (1, 4) else "standard" if n <= LARGEST_ON_SITE else "hard"
        yield tier, f"n{n}", (n,), count


def generate(rng: Random, scale: float) -> Arguments:
    return (rng.randint(1, LARGEST_ON_SITE),)


def shrink(arguments: Arguments) -> Iterator[Arguments]:
    return ((smaller,) for smaller in range(1, arguments[0]))


def draw(arguments: Arguments) -> Picture:
    (n,) = arguments
    return Picture(("." * n,) * n)
