"""What a problem must have, as far as reading its files can show."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.generate.suite import suite_of
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.lists import FEATURED, guide_path, lists_with
from judge.textfile import MAX_PAGE_MB, read_text

HINTS = 3
FEWEST_VARIANTS, MOST_VARIANTS = 2, 4
FEWEST_EDGES = 3
_EDITORIAL_HEADINGS = ("## The idea", "## The cost", "## Usual mistakes", "## In an interview")


def missing_files(problem: Problem) -> Iterator[str]:
    declared = {problem.solution_path(f"wrong/{name}") for name, _ in problem.manifest.wrong}
    needed = [problem.folder / "statement.md", *sorted(declared)]
    needed += [problem.solution_path(variant.name) for variant in problem.variants]
    yield from (f"{path} is missing" for path in needed if not path.is_file())
    for path in sorted(set(problem.solutions.glob("wrong/*.cpp")) - declared):
        yield f"{path} has no verdict under [wrong]"


def shortfalls(problem: Problem, cases: Sequence[Case]) -> Iterator[str]:
    """What the problem lacks of the standard. A featured one has its own editorial and cases."""
    is_featured = FEATURED in lists_with(problem)
    yield from _in_manifest(problem)
    yield from _in_ladder(problem)
    headings = _EDITORIAL_HEADINGS[2:] if is_featured else _EDITORIAL_HEADINGS
    rungs = [f"`{variant.name}`" for variant in problem.variants]
    yield from _lacking(problem.folder / "editorial.md", [*headings, *rungs])
    parts = [f"# {problem.heading}", "## Example", "## Constraints", *problem.interface.methods]
    yield from _lacking(problem.folder / "statement.md", parts)
    if not is_featured:
        yield from _in_suite(problem, cases)


def _in_manifest(problem: Problem) -> Iterator[str]:
    manifest = problem.manifest
    for key in ("difficulty", "topics", "oracle"):
        if not getattr(manifest, key):
            yield f"the manifest has no {key}"
    if len(manifest.hints) != HINTS or not all(hint.strip() for hint in manifest.hints):
        yield f"there should be {HINTS} hints, none of them empty"
    for topic in manifest.topics:
        if problem.is_bundled and not guide_path(topic).is_file():
            yield f"the topic {topic} has no guide; it would be {guide_path(topic)}"


def _in_ladder(problem: Problem) -> Iterator[str]:
    variants = problem.variants
    acceptable = [variant.name for variant in variants if variant.tier != "example"]
    if len(acceptable) < FEWEST_VARIANTS:
        yield f"{FEWEST_VARIANTS} variants must pass the standard tier, to confirm its answers"
    if problem.manifest.interview not in acceptable:
        yield "`interview` should name a variant that passes the standard tier"
    for index, variant in enumerate(variants):
        if not (variant.idea and variant.time and variant.memory):
            yield f"{variant.name} should declare its idea, time and memory under [[variants]]"
        opening = ["// Idea:", "// Cost:", *(["// Change:"] if index else [])]
        yield from _lacking(problem.solution_path(variant.name), opening)
    for name, _ in problem.manifest.wrong:
        yield from _lacking(problem.solution_path(f"wrong/{name}"), ["// Bug:"])


def _in_suite(problem: Problem, cases: Sequence[Case]) -> Iterator[str]:
    if len(problem.variants) > MOST_VARIANTS:
        yield f"there should be at most {MOST_VARIANTS} variants"
    is_any_too_slow = any(verdict == "TLE" for _, verdict in problem.manifest.wrong)
    if is_any_too_slow and not problem.manifest.limits.yardstick:
        yield "a solution is declared too slow, so limits.yardstick should set the time limit"
    if any(variant.tier == "example" for variant in problem.variants) and not is_any_too_slow:
        yield "a variant is too slow to pass, so one of the wrong solutions should be a TLE"
    if (suite := suite_of(problem)) is None:
        yield "hooks.py should define `suite`"
    elif len(suite.edges) < FEWEST_EDGES or not suite.small or not suite.large:
        yield f"the suite needs {FEWEST_EDGES} named edges, small random cases and a large case"
    if sum(case.tier == "example" for case in cases) < 2:
        yield "the statement should have at least two examples"


def _lacking(path: Path, parts: Sequence[str]) -> Iterator[str]:
    if not path.is_file():
        yield f"{path} is missing"
        return
    text = read_text(path, MAX_PAGE_MB)
    yield from (f"{path} should have {part!r}" for part in parts if part not in text)
