"""The cases that a problem's hooks generate: writing them, and checking the written ones."""

from collections.abc import Iterator, Sequence

from judge.build.runtime import Runtime
from judge.cases.hashes import hashes_path, hashes_text, held_case
from judge.cases.notation import find_blocks
from judge.cases.stored import write_case
from judge.cases.tier_file import block_case, tier_file_text
from judge.errors import InputError
from judge.generate.suite import large_case, small_cases, suite_of
from judge.problem.cases import Case, make_case
from judge.problem.catalog import Problem
from judge.problem.raw_case import BadLine
from judge.run.oracle import with_answers
from judge.textfile import MAX_PAGE_MB, read_text


def regenerate(runtime: Runtime, problem: Problem) -> int:
    """Write the generated cases over the files of the same names, and return their number."""
    listed = _listed_cases(problem)
    for case in listed:
        write_case(problem.testcases / case.tier, case.name, case)
    examples, small, large = (
        with_answers(runtime, problem, each) for each in _suite_cases(problem)
    )
    for path, text, is_wanted in (
        (problem.testcases / "example.txt", tier_file_text(problem, examples), examples),
        (problem.testcases / "standard.txt", tier_file_text(problem, small), small),
        (hashes_path(problem), hashes_text([held_case(problem, each) for each in large]), large),
    ):
        if is_wanted:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    if suite_of(problem) and not large:
        hashes_path(problem).unlink(missing_ok=True)
    return len(listed) + len(examples) + len(small) + len(large)


def differences(problem: Problem, cases: Sequence[Case]) -> Iterator[str]:
    stored = {case.label: case for case in cases}
    examples, small, large = _suite_cases(problem)
    for case in _listed_cases(problem) + examples + small + large:
        kept = stored.get(case.label)
        if kept is None or kept.input != case.input or case.answer not in (None, kept.answer):
            yield f"{case.label} is not what the generator makes; --regenerate rewrites it"


def _listed_cases(problem: Problem) -> list[Case]:
    cases = []
    hook = problem.hooks.bundled_cases
    for tier, name, arguments, answer in hook() if hook else ():
        try:
            cases.append(make_case(problem, name, tier, arguments, answer))
        except ValueError as error:
            raise InputError(f"{problem.folder}: generated case {tier}/{name}: {error}") from None
    return cases


def _suite_cases(problem: Problem) -> tuple[list[Case], list[Case], list[Case]]:
    """The examples with their answers, then the small and the large inputs."""
    if (suite := suite_of(problem)) is None:
        return [], [], []
    examples = _statement_examples(problem)
    large = [large_case(problem, suite, name) for name in suite.large]
    return examples, small_cases(problem, suite, examples), large


def _statement_examples(problem: Problem) -> list[Case]:
    """The statement's examples. Their outputs are not the oracle's, so they also test it."""
    path = problem.folder / "statement.md"
    try:
        return [
            block_case(problem, str(number), "example", line, block)
            for number, (line, block) in enumerate(find_blocks(read_text(path, MAX_PAGE_MB)), 1)
        ]
    except BadLine as error:
        raise InputError(f"{path}:{error.line}: {error}") from None
