"""Making a problem of the user's own from a problem page."""

from dataclasses import dataclass
from pathlib import Path

from judge.app.kit import Kit
from judge.errors import InputError
from judge.importer.draft import Draft, read_draft
from judge.importer.install import install
from judge.importer.refusal import Refusal
from judge.problem.catalog import Problem


@dataclass(frozen=True)
class Imported:
    problem: Problem
    draft: Draft
    attempt: Path
    is_attempt_new: bool


def import_page(
    kit: Kit,
    page: str,
    origin: str,
    *,
    starter: str | None = None,
    name: str | None = None,
    compare: str | None = None,
) -> Imported:
    try:
        draft = read_draft(page, starter)
    except Refusal as refusal:
        raise InputError(f"cannot make a problem of {origin}: {refusal}") from None
    workspace = kit.workspace
    problem = install(workspace, draft, name or draft.name, compare or draft.comparison.mode)
    is_attempt_new = workspace.write_starter(problem)
    return Imported(problem, draft, workspace.attempt_path(problem), is_attempt_new)
