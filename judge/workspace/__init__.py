"""The user's own files: attempts, hints seen, saved cases, problems and the record."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from judge.cases.stored import read_folders, write_case
from judge.errors import InputError
from judge.problem.cases import SAVED, Case
from judge.problem.catalog import Problem
from judge.textfile import read_text
from judge.workspace.finding import RECORD_NAME
from judge.workspace.starter import COMPILE_FLAGS, starter_text


@dataclass(frozen=True)
class Workspace:
    """The user's folder. It need not exist: only the methods that write create it."""

    root: Path

    @property
    def exists(self) -> bool:
        return os.path.isdir(self.root)

    @property
    def record_path(self) -> Path:
        return self.root / RECORD_NAME

    @property
    def mock_path(self) -> Path:
        return self.root / "mock.json"

    def name_of(self, path: Path) -> str:
        """What the record calls a file, wherever the judge was run from. A pipe is "-"."""
        if not os.path.isfile(path) or path == Path("/dev/stdin"):
            return "-"
        # A link in `attempts` goes by its own name, so only the folders are resolved.
        whole, root = path.parent.resolve() / path.name, self.root.resolve()
        return str(whole.relative_to(root) if whole.is_relative_to(root) else whole)

    def check_writable(self) -> None:
        if self.root.exists() and not self.root.is_dir():
            raise InputError(
                f"the workspace {self.root} is a file; set JUDGE_WORKSPACE to a folder"
            )

    def create(self) -> None:
        self.check_writable()
        self.root.mkdir(parents=True, exist_ok=True)

    def attempt_path(self, problem: Problem) -> Path:
        return self.root / "attempts" / f"{problem.name}.cpp"

    def argument_for(self, problem: Problem) -> str:
        """What names the attempt on a command line: the problem, unless a file has that name."""
        name = problem.short_name
        return str(self.attempt_path(problem)) if os.path.lexists(name) else name

    def write_starter(self, problem: Problem) -> bool:
        """Write a blank attempt. Return False, and touch nothing, if there is one already."""
        self.check_writable()
        path, text = self.attempt_path(problem), starter_text(problem)
        path.parent.mkdir(parents=True, exist_ok=True)
        # clangd looks for this file beside the source.
        _create(path.parent / "compile_flags.txt", COMPILE_FLAGS)
        return _create(path, text)

    def hints_seen(self, problem: Problem) -> int:
        try:
            seen = int(read_text(self._hints_path(problem), max_mb=1))
        except (InputError, ValueError):
            return 0
        return max(min(seen, len(problem.manifest.hints)), 0)

    def take_hint(self, problem: Problem) -> int:
        """Count one more hint as seen, and return how many that makes."""
        self.check_writable()
        path = self._hints_path(problem)
        seen = min(self.hints_seen(problem) + 1, len(problem.manifest.hints))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{seen}\n")
        return seen

    def forget_hints(self, problem: Problem) -> None:
        self.check_writable()
        self._hints_path(problem).unlink(missing_ok=True)

    def _hints_path(self, problem: Problem) -> Path:
        return self.root / "hints" / problem.name

    def saved_folder(self, problem: Problem) -> Path:
        return self.root / "testcases" / problem.name / SAVED

    def saved_cases(self, problem: Problem) -> list[Case]:
        return read_folders(problem, [self.saved_folder(problem)])

    def save_case(self, problem: Problem, case: Case) -> Case:
        """Keep the case's input, unless it is kept already, and return it under its new name.

        The answer is not kept: the oracle may yet turn out to have been the wrong one.
        """
        folder = self.saved_folder(problem)
        file = next(
            (each.file for each in self.saved_cases(problem) if each.input == case.input), None
        )
        if file is None:
            number = 1
            while any(folder.glob(f"stress-{number}.*")):
                number += 1
            file = write_case(folder, f"stress-{number}", replace(case, answer=None))
        return replace(case, name=file.stem, tier=SAVED, file=file)


def _create(path: Path, text: str) -> bool:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    return True
