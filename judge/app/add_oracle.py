"""Giving a problem of the user's a solution to trust, and with it cases beyond the examples."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

import tomlkit

from judge.app.cases import limited_drawn_cases
from judge.app.kit import Kit
from judge.cases.stored import stored_cases
from judge.errors import InputError
from judge.generate.suite import suite_of
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.run.doubts import with_doubts
from judge.run.drawn_cases import DrawnCases
from judge.run.judging import Trial
from judge.run.results import Result, Submission
from judge.source.extract import code_from_markdown, is_markdown
from judge.source.includes import MAX_SOURCE_MB, standalone_text
from judge.textfile import decode, read_text, replace_file

NAME = "reference"
PASTED = "the pasted solution"


@dataclass(frozen=True)
class AddedOracle:
    problem: Problem
    path: Path  # of the copy that the problem keeps
    drawn: DrawnCases
    notes: tuple[str, ...]


def add_pasted_oracle(kit: Kit, problem: Problem, text: str) -> AddedOracle:
    with kit.cache.scratch() as folder:
        path = folder / f"{NAME}.cpp"
        path.write_text(decode(text.encode(), PASTED, MAX_SOURCE_MB), encoding="utf-8")
        return add_oracle(kit, problem, path, PASTED)


def add_oracle(kit: Kit, problem: Problem, path: Path, name: str = "") -> AddedOracle:
    """Make the file the problem's oracle, and draw cases with it. Messages call it `name`.

    Raises InputError, and changes nothing, unless the file passes the examples.
    """
    if problem.is_bundled:
        raise InputError(f"{problem.name} is bundled, and has an oracle and cases already")
    kit.workspace.check_writable()
    name = name or str(path)
    with kit.stage("Trying the oracle"):
        trial = Trial(kit.runtime, Submission(problem, name, path), sanitize=True)
        examples = [case for case in stored_cases(problem, TIERS[0]) if case.answer is not None]
        result = with_doubts(trial.judge(examples))
    if not result.accepted:
        raise InputError(f"{name} cannot be the oracle of {problem.name}: {_fault(result)}")
    kept = _keep(problem, path, trial)
    _declare(problem, kept.stem)
    problem = Problem(problem.root, problem.name)  # for the new manifest
    with kit.stage("Drawing cases"):
        drawn = limited_drawn_cases(kit, problem, stored_cases(problem, TIERS[1]))
    notes = [
        f"The oracle's answer to {each.seen.case.label} is not the page's. {each.reason}"
        for each in result.doubts
    ]
    return AddedOracle(problem, kept, drawn, (*notes, *drawn.notes))


def _fault(result: Result) -> str:
    if (failure := result.failure) and failure.finding:
        return f"it fails {failure.case.label} ({failure.verdict}): {failure.finding.message}"
    first = result.diagnostics[0]
    where = f" at line {first.location.line}" if first.location else ""
    return f"it does not compile{where}: {first.message}"


def _keep(problem: Problem, path: Path, trial: Trial) -> Path:
    """Copy the file among the problem's solutions, under a name that no other has."""
    text = standalone_text(path) if len(trial.files) > 1 else trial.files[0].text
    if is_markdown(path.name, text):
        text, _ = code_from_markdown(text, problem.interface.methods)
    problem.solutions.mkdir(parents=True, exist_ok=True)
    names = (NAME if number == 1 else f"{NAME}_{number}" for number in count(1))
    copies = map(problem.solution_path, names)
    kept = next(each for each in copies if not each.exists() or read_text(each, 1) == text)
    if not kept.exists():
        kept.write_text(text, encoding="utf-8", errors="replace")
    return kept


def _declare(problem: Problem, name: str) -> None:
    """Name the oracle in the manifest, which keeps its comments and layout."""
    path, before = problem.folder / "problem.toml", problem.manifest
    document = tomlkit.parse(read_text(path, max_mb=1))
    document["oracle"] = name
    if not suite_of(problem):
        document["drawn_cases"] = True
        if before.limits.yardstick in ("", before.oracle):
            document.setdefault("limits", tomlkit.table())["yardstick"] = name
    replace_file(path, tomlkit.dumps(document))
