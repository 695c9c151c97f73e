"""Cases drawn from a manifest on first use, answered by the oracle if there is one, and cached.

They are made anew when the manifest, the hooks, the oracle or the generators change.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from judge import generate
from judge.background import Task
from judge.build.runtime import Runtime
from judge.problem.cases import Case, Origin, case_size
from judge.problem.catalog import Problem
from judge.run.oracle import oracle_text

if TYPE_CHECKING:
    from judge.run.wary_oracle import WaryOracle

# Every verdict waits for the large cases, and far longer under the sanitizers, so a problem that
# keeps its oracle this busy gets only a few.
ENOUGH_LARGE_SECONDS = 0.15
# What the oracle gets under the sanitizers for the small cases, and for those of the search.
SMALL_SECONDS, VARIED_SECONDS = 3, 1.5


@dataclass(frozen=True)
class DrawnCases:
    cases: list[Case]  # from the smallest up
    dropped: int = 0  # inputs that the oracle showed to be forbidden
    notes: tuple[str, ...] = ()  # on what is missing from them


def drawn_cases(runtime: Runtime, problem: Problem, known: list[Case]) -> DrawnCases:
    """The problem's drawn cases. They belong to the standard tier, and repeat no known case."""

    def make(folder: Path) -> None:
        drawn = _draw(runtime, problem, known)
        rows = [(c.name, c.input, c.answer, c.seconds, c.origin) for c in drawn.cases]
        (folder / "cases.json").write_text(json.dumps([rows, drawn.dropped, drawn.notes]))

    recipe = [problem.folder / "problem.toml", *sorted(problem.folder.glob("*.py"))]
    generators = sorted(Path(generate.__file__).parent.glob("*.py"))
    key = (
        ("drawn cases", runtime.toolchain.identity, problem.name),
        [crc32(path.read_bytes()) for path in (*recipe, *generators)],
        [case.input for case in known],
        oracle_text(problem),
    )
    rows, dropped, notes = json.loads((runtime.cache.entry(key, make) / "cases.json").read_bytes())
    cases = [
        Case(name, "standard", text, answer, seconds, origin=Origin(origin))
        for name, text, answer, seconds, origin in rows
    ]
    return DrawnCases(cases, dropped, tuple(notes))


def _draw(runtime: Runtime, problem: Problem, known: list[Case]) -> DrawnCases:
    # Only the first use pays for loading these.
    from judge.generate.draw import unbounded
    from judge.generate.drawn_suite import drawn_inputs
    from judge.run.wary_oracle import open_wary_oracle

    if not problem.hooks.generate and (names := unbounded(problem.interface)):
        note = f"No input was drawn: problem.toml needs a min and a max for {', '.join(names)}."
        return DrawnCases([], notes=(note,))
    small, large = (
        [replace(case, origin=Origin.DRAWN) for case in cases]
        for cases in drawn_inputs(problem, known)
    )
    small.sort(key=partial(case_size, problem))
    count, dropped, has_sanitizers = len(small) + len(large), 0, True
    if problem.manifest.oracle:
        with (
            open_wary_oracle(runtime, problem) as of_small,
            open_wary_oracle(runtime, problem) as of_large,
        ):
            answering = Task(partial(of_large.answer, large, ENOUGH_LARGE_SECONDS))
            small = _answered_and_varied(of_small, problem, small, known + large)
            large = answering.result()
        dropped, has_sanitizers = of_small.dropped + of_large.dropped, of_small.has_sanitizers
    large.sort(key=lambda case: case.origin is Origin.BEYOND_ORACLE)
    notes = tuple(_shortfalls(small, large, count, has_sanitizers))
    return DrawnCases(small + large, dropped, notes)


def _answered_and_varied(
    oracle: "WaryOracle", problem: Problem, small: list[Case], others: list[Case]
) -> list[Case]:
    """The small cases that the oracle answers, with those that a search finds, smallest first."""
    from judge.generate.search import constants_in, telling_cases

    small = oracle.answer(small, sanitizing_seconds=SMALL_SECONDS)
    constants = constants_in(oracle_text(problem))
    found = telling_cases(problem, small + others, oracle.answer_at_once, constants)
    varied = oracle.answer(found, sanitizing_seconds=VARIED_SECONDS)
    kept = [each for each in small + varied if each.origin is Origin.DRAWN]
    return sorted(kept, key=partial(case_size, problem))


def _shortfalls(
    small: Sequence[Case], large: Sequence[Case], count: int, has_sanitizers: bool
) -> Iterator[str]:
    if not count:
        yield "No input could be drawn that keeps to the constraints and is not an example."
    elif not small and not large:
        yield "The oracle crashed, overflowed or ran out on every drawn input, so none is used."
    elif not large:
        yield "No input of the largest size is among the cases, so speed is hardly tested."
    if not has_sanitizers:
        yield "The oracle ran without sanitizers, so it may have overflowed unseen."
