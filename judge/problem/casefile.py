"""Cases from `--case TEXT` and `--cases FILE`."""

from collections.abc import Iterator

from judge.errors import InputError
from judge.problem import values
from judge.problem.cases import CUSTOM, Case, make_case
from judge.problem.catalog import Problem


def read_cases(problem: Problem, text: str, origin: str) -> Iterator[Case]:
    """`origin` names the text in errors and in the cases' names."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    count = len(problem.signature.parameters)
    if not lines:
        raise InputError(f"{origin} holds no case")
    for start in range(0, len(lines), count):
        where = f"{origin}:{lines[start][0]}"
        try:
            arguments = [values.parse(line) for _, line in lines[start : start + count]]
            yield make_case(problem, where, CUSTOM, arguments)
        except ValueError as error:
            raise InputError(f"{where}: {error}") from None
