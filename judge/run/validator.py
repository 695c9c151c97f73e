"""Runs a problem's `validator.cpp`, which does for many inputs what `validate` does for one.

It is the problem's own code, and so is trusted as its `hooks.py` is.
"""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from judge.build.runtime import Runtime
from judge.build.trusted import BuildFailed, run_trusted
from judge.cases.bulk import Validator
from judge.errors import InputError, JudgeError
from judge.problem.cases import Case, make_case
from judge.problem.catalog import Problem


def find_validator(runtime: Runtime, problem: Problem) -> Validator | None:
    """The problem's validator, if it has one. It is compiled on first use."""
    source = (problem.folder / "validator.cpp").absolute()
    return partial(_validate, runtime, problem, source) if source.is_file() else None


def _validate(
    runtime: Runtime, problem: Problem, source: Path, inputs: Sequence[str]
) -> list[str | None]:
    lines = _run(runtime, source, "".join(f"{each}\n" for each in inputs)).split("\n")[:-1]
    if len(lines) != len(inputs):
        raise InputError(f"{source} wrote {len(lines):,} lines for {len(inputs):,} cases")
    accepted = (Case("", "", text, line) for text, line in zip(inputs, lines, strict=True) if line)
    if sample := next(accepted, None):
        _spot_check(problem, source, sample)
    return [line or None for line in lines]


def _run(runtime: Runtime, source: Path, text: str) -> str:
    try:
        program = runtime.program(source)
    except JudgeError as error:
        if not isinstance(error.__cause__, BuildFailed):
            raise
        raise InputError(f"{source} does not compile:\n{str(error.__cause__)[:1500]}") from None
    with runtime.cache.scratch() as folder:
        (folder / "inputs").write_bytes(text.encode())
        command: list[str | Path] = ["/bin/sh", "-c", '"$0" <inputs >answers', program]
        try:
            run_trusted(command, folder, runtime.cancellation)
        except BuildFailed as failure:
            raise InputError(f"{source} ended with an error: {str(failure)[-1500:]}") from None
        return (folder / "answers").read_bytes().decode(errors="replace")


def _spot_check(problem: Problem, source: Path, case: Case) -> None:
    """Catches a validator that accepts anything, or writes its answers in the wrong form."""
    try:
        make_case(problem, case.name, case.tier, case.arguments, json.loads(case.answer or ""))
    except ValueError as error:
        raise InputError(f"{source} is wrong about {case.input[:200]}: {error}") from None
