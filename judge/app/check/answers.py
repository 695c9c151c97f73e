"""Whether a problem's stored answers are right."""

from collections.abc import Iterator, Sequence

from judge.build.runtime import Runtime
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.comparison import as_finding, check_answer
from judge.run.oracle import open_oracle


def rule_breaches(problem: Problem, cases: Sequence[Case]) -> Iterator[str]:
    assert problem.hooks.check
    for case in cases:
        if (answer := case.expected) is not None and (
            finding := as_finding(problem.hooks.check(case.arguments, answer, answer))
        ):
            yield f"{_place(case)}: {finding.message}"


def oracle_disputes(runtime: Runtime, problem: Problem, cases: Sequence[Case]) -> Iterator[str]:
    with open_oracle(runtime, problem) as oracle:
        for case, solved in zip(cases, oracle.answer(cases), strict=True):
            if case.answer and (finding := check_answer(problem, case, solved.answer or "")):
                yield f"{_place(case)}: {finding.message}"


def _place(case: Case) -> str:
    has_own_files = case.file is not None and case.file.suffix == ".in"
    return f"{case.label}.ans" if has_own_files else case.label
