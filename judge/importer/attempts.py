"""Keeps the solutions that came in plug-ins' files, as attempts in the workspace."""

from itertools import count
from pathlib import Path

from judge.importer.pairing import Dossier
from judge.problem.catalog import Problem
from judge.workspace import Workspace
from judge.workspace.starter import starter_text


def keep_solutions(workspace: Workspace, problem: Problem, dossier: Dossier) -> list[Path]:
    """Write the dossier's solutions into the workspace, and return where each is.

    The first becomes the problem's attempt, unless there is one already.
    """
    codes = [each.code.strip() for each in dossier.solutions]
    if not codes:
        return []
    workspace.check_writable()
    # Only the code that a plug-in submits is taken: the rest may need the headers beside it.
    head = starter_text(problem).removesuffix(problem.interface.blank_class)
    paths = [_keep(workspace.attempt_path(problem), head, code) for code in codes]
    workspace.write_starter(problem)  # for the editor's settings, which come with it
    return list(dict.fromkeys(paths))


def _keep(attempt: Path, head: str, code: str) -> Path:
    """Write the code as the attempt, or else beside it, unless one of those files has it."""
    attempt.parent.mkdir(parents=True, exist_ok=True)
    for number in count():
        path = attempt.with_suffix(f".imported-{number}.cpp") if number else attempt
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(f"{head}{code}\n")
        except FileExistsError:
            if not (path.is_file() and code in path.read_text("utf-8", "replace")):
                continue
        break
    return path
