"""`judge check`: whether a problem's own files can be trusted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from judge.background import in_parallel
from judge.build.runtime import Runtime
from judge.cases.stored import stored_cases, write_case
from judge.errors import InputError
from judge.problem.cases import Case, make_case
from judge.problem.catalog import Problem
from judge.problem.comparison import as_finding, check_answer
from judge.problem.manifest import TIERS
from judge.run.judging import Trial
from judge.run.oracle import open_oracle, with_answers
from judge.run.results import Submission


@dataclass(frozen=True)
class Check:
    subject: str
    complaints: Sequence[str]


def audit(runtime: Runtime, problem: Problem) -> Iterator[Check]:
    """A manifest or an input that cannot be read raises InputError, as in every command."""
    cases = stored_cases(problem, TIERS[-1])
    yield Check("the manifest matches the files", list(_missing_files(problem)))
    yield Check(f"{len(cases)} inputs are valid", [] if cases else ["there are no cases"])
    if problem.hooks.check:
        yield Check("the answers obey the rules", list(_rule_breaches(problem, cases)))
    if problem.manifest.oracle:
        yield Check("the oracle agrees", list(_oracle_disputes(runtime, problem, cases)))
    if problem.hooks.bundled_cases:
        yield Check("the generator reproduces the cases", list(_differences(problem, cases)))
    if wrong := problem.manifest.wrong:
        on_site = with_answers(runtime, problem, [each for each in cases if each.tier != "hard"])
        escapes = in_parallel(lambda pair: _escape(runtime, problem, on_site, *pair), wrong)
        yield Check(f"{len(wrong)} wrong solutions are caught", list(filter(None, escapes)))


def regenerate(problem: Problem) -> int:
    """Write the generator's cases over the files of the same names."""
    cases = _generated(problem)
    for case in cases:
        write_case(problem.testcases / case.tier, case.name, case)
    return len(cases)


def _generated(problem: Problem) -> list[Case]:
    if problem.hooks.bundled_cases is None:
        raise InputError(f"{problem.folder}: hooks.py has no `bundled_cases`")
    cases = []
    for tier, name, arguments, answer in problem.hooks.bundled_cases():
        try:
            cases.append(make_case(problem, name, tier, arguments, answer))
        except ValueError as error:
            raise InputError(f"{problem.folder}: generated case {tier}/{name}: {error}") from None
    return cases


def _missing_files(problem: Problem) -> Iterator[str]:
    declared = {problem.solution_path(f"wrong/{name}") for name, _ in problem.manifest.wrong}
    needed = [problem.folder / "statement.md", *sorted(declared)]
    needed += [problem.solution_path(variant.name) for variant in problem.variants]
    yield from (f"{path} is missing" for path in needed if not path.is_file())
    for path in sorted(set(problem.solutions.glob("wrong/*.cpp")) - declared):
        yield f"{path} has no verdict under [wrong]"


def _rule_breaches(problem: Problem, cases: Sequence[Case]) -> Iterator[str]:
    assert problem.hooks.check
    for case in cases:
        if (answer := case.expected) is not None and (
            finding := as_finding(problem.hooks.check(case.arguments, answer, answer))
        ):
            yield f"{case.label}.ans: {finding.message}"


def _oracle_disputes(runtime: Runtime, problem: Problem, cases: Sequence[Case]) -> Iterator[str]:
    with open_oracle(runtime, problem) as oracle:
        for case, solved in zip(cases, oracle.answer(cases), strict=True):
            if case.answer and (finding := check_answer(problem, case, solved.answer or "")):
                yield f"{case.label}.ans: {finding.message}"


def _differences(problem: Problem, cases: Sequence[Case]) -> Iterator[str]:
    stored = {case.label: case for case in cases}
    for case in _generated(problem):
        if stored.get(case.label) != case:
            yield f"{case.label} is not what the generator makes; --regenerate rewrites it"


def _escape(
    runtime: Runtime, problem: Problem, cases: Sequence[Case], name: str, declared: str
) -> str:
    path = problem.solution_path(f"wrong/{name}")
    verdict = Trial(runtime, Submission(problem, name, path), sanitize=True).judge(cases).verdict
    return "" if verdict == declared else f"{path} gets {verdict}, but is declared {declared}"
