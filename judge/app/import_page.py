"""Making a problem of the user's own from a problem page."""

from dataclasses import dataclass, field
from pathlib import Path

from judge.app.kit import Kit
from judge.errors import InputError, JudgeError
from judge.importer.attempts import keep_solutions
from judge.importer.draft import Draft, draft_of, only_problem
from judge.importer.install import install
from judge.importer.pairing import Dossier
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
    solutions: list[Path] = field(default_factory=list)  # where those in a plug-in's file are kept


def import_page(
    kit: Kit,
    page: str | Dossier,
    origin: str,
    *,
    starter: str | None = None,
    name: str | None = None,
    compare: str | None = None,
) -> Imported:
    """`page` is the text of one problem in any format, or what was read of one from files."""
    try:
        dossier = only_problem(page, origin) if isinstance(page, str) else page
        draft = draft_of(dossier, starter, compare)
    except Refusal as refusal:
        raise InputError(refusal.about(origin)) from None
    workspace = kit.workspace
    problem = install(workspace, draft, name or draft.name)
    attempt = workspace.attempt_path(problem)
    had_attempt = attempt.exists()
    solutions = keep_solutions(workspace, problem, dossier)
    workspace.write_starter(problem)
    twin = kit.catalog.bundled_twin(problem)
    lookalikes = [each for each in _with_same_signature(kit, problem) if each != twin]
    return Imported(problem, draft, attempt, not had_attempt, twin, lookalikes, solutions)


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
