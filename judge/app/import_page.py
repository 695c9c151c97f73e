"""Making a problem of the user's own from a problem page."""

from dataclasses import dataclass
from pathlib import Path

from judge.app.kit import Kit
from judge.errors import InputError, JudgeError
from judge.importer.draft import Draft, read_draft
from judge.importer.install import install
from judge.importer.refusal import Refusal
from judge.problem.catalog import Catalog, Problem
from judge.problem.index import Index
from judge.source.signatures import wanted_types


@dataclass(frozen=True)
class Imported:
    problem: Problem
    draft: Draft
    attempt: Path
    is_attempt_new: bool
    twin: Problem | None  # the bundled problem whose place it takes
    lookalikes: list[Problem]  # other problems whose solutions have the same signature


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
        draft = read_draft(page, starter, compare)
    except Refusal as refusal:
        raise InputError(f"cannot make a problem of {origin}: {refusal}") from None
    workspace = kit.workspace
    problem = install(workspace, draft, name or draft.name)
    is_attempt_new = workspace.write_starter(problem)
    twin = kit.catalog.bundled_twin(problem)
    lookalikes = [each for each in _with_same_signature(kit, problem) if each != twin]
    attempt = workspace.attempt_path(problem)
    return Imported(problem, draft, attempt, is_attempt_new, twin, lookalikes)


def _with_same_signature(kit: Kit, problem: Problem) -> list[Problem]:
    """From the index that `judge test` is about to need, so that no manifest is read twice."""
    interface = problem.interface
    try:
        index = Index(Catalog(problem.root).problems, kit.cache.entry)
    except (InputError, JudgeError, OSError):
        return []  # the problem is written already, and needs no cache until it is judged
    return [
        entry.problem
        for entry in index.by_method[interface.method]
        if entry.problem != problem and entry.class_name == interface.class_name
        if wanted_types(entry.declarations) == wanted_types(str(interface))
    ]
