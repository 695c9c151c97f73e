"""Making a problem of the user's own from a problem page."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from judge.app.kit import Kit
from judge.errors import InputError, JudgeError
from judge.importer.attempts import keep_solutions
from judge.importer.clipping import Clipping, Form, Label
from judge.importer.draft import Draft, draft_of, only_problem
from judge.importer.install import install, is_made_from
from judge.importer.markup import visible_text
from judge.importer.pairing import Dossier
from judge.importer.refusal import Refusal
from judge.problem.catalog import Catalog, Problem
from judge.problem.index import Index
from judge.source.includes import MAX_SOURCE_MB
from judge.source.signatures import wanted_types
from judge.textfile import read_text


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
    """Add a problem from `page`: its text in any format, or what was read of it from files."""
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


def find_imported(
    kit: Kit, dossier: Dossier, starter: str | None, name: str | None, compare: str | None
) -> Problem | None:
    """The problem of the user's that importing this page with these options has made, if any."""
    with suppress(Refusal):
        draft = draft_of(dossier, starter, compare)
        problem = Problem(kit.workspace.root, name or draft.name)
        if problem in kit.catalog.problems and is_made_from(problem, draft):
            return problem if compare in (None, problem.manifest.compare) else None
    return None


def with_spare_starter(dossier: Dossier, solution: Path) -> Dossier:
    """The dossier with the solution's code, for a page that has no starter. No pipe is read."""
    if solution.is_fifo():
        return dossier
    code = read_text(solution, MAX_SOURCE_MB)
    return Dossier([*dossier.clippings, Clipping(Form.CODE, Label(), code=visible_text(code))])


def _with_same_signature(kit: Kit, problem: Problem) -> list[Problem]:
    """The other problems that ask for the same signature.

    They come from the index that `judge test` is about to need, so no manifest is read twice.
    """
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
