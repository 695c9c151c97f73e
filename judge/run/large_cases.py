"""Large cases: drawn and answered on first use, checked against their hashes, and cached."""

from collections.abc import Callable, Sequence
from pathlib import Path

from judge.build.runtime import Runtime
from judge.cases.hashes import HeldCase, hash_proves_answer, hashes_path, held_case, read_hashes
from judge.errors import InputError
from judge.generate.suite import large_case, suite_of
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.run.oracle import oracle_text, with_answers

Witness = Callable[[Sequence[Case]], list[Case]]
"""Answers those of the cases that it can, and is not trusted."""


def large_cases(runtime: Runtime, problem: Problem, witness: Witness | None = None) -> list[Case]:
    """The cases of `large.txt`, in its order. They belong to the standard tier.

    The oracle is compiled only if the `witness`, if any, does not give the answers that are hashed.
    """
    if not (held := read_hashes(problem)):
        return []

    def make(folder: Path) -> None:
        for index, case in enumerate(_drawn_as_held(runtime, problem, held, witness)):
            (folder / f"{index}.in").write_bytes(case.input.encode())
            (folder / f"{index}.ans").write_bytes((case.answer or "").encode())

    folder = runtime.cache.entry(("large cases", held, oracle_text(problem)), make)

    def text(index: int, suffix: str) -> str:
        return (folder / f"{index}.{suffix}").read_bytes().decode()

    return [
        Case(each.name, "standard", text(index, "in"), text(index, "ans"))
        for index, each in enumerate(held)
    ]


def _drawn_as_held(
    runtime: Runtime, problem: Problem, held: Sequence[HeldCase], witness: Witness | None
) -> list[Case]:
    suite, path = suite_of(problem), hashes_path(problem)
    advice = f"if it was changed on purpose, run `judge check {problem.name} --regenerate`"
    inputs = []
    for each in held:
        if suite is None or each.name not in suite.large:
            raise InputError(f"{path} lists {each.name}, which hooks.py does not draw; {advice}")
        inputs.append(large_case(problem, suite, each.name))
    if witness and all(hash_proves_answer(problem, each) for each in held):
        cases = witness(inputs)
        if [held_case(problem, case) for case in cases] == list(held):
            return cases
    cases = with_answers(runtime, problem, inputs)
    for each, case in zip(held, cases, strict=True):
        if (found := held_case(problem, case)) != each:
            is_same_input = found.input_hash == each.input_hash
            subject = "the oracle's answer to" if is_same_input else "what hooks.py draws for"
            raise InputError(f"{path}: {subject} {each.name} has another hash; {advice}")
    return cases
