"""Making problems of many pages at once. Problems that are here already stay as they are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from judge.app.kit import Kit
from judge.app.read_archive import Archive
from judge.errors import InputError
from judge.importer.attempts import keep_solutions
from judge.importer.clipping import Form
from judge.importer.draft import Draft, draft_of
from judge.importer.install import Installer, is_made_from
from judge.importer.pairing import Dossier
from judge.importer.refusal import Refusal
from judge.problem.catalog import Problem
from judge.problem.index import squashed


@dataclass(frozen=True)
class Arrival:
    """A problem of the archive that the judge now has."""

    problem: Problem
    draft: Draft | None  # None if it was here already
    solutions: list[Path]  # where those in plug-ins' files are kept


@dataclass(frozen=True)
class Failure:
    message: str  # names the file and the cause


def import_archive(kit: Kit, archive: Archive) -> Iterator[Arrival | Failure]:
    """Add the archive's problems. Each is written whole, or not at all, before the next."""
    kit.workspace.check_writable()
    yield from map(Failure, archive.failures)
    installer = Installer(kit.workspace)
    with kit.stage("Adding problems", len(archive.dossiers)) as tick:
        for dossier in archive.dossiers:
            kit.cancellation.check()
            try:
                yield _import(kit, installer, dossier)
            except (Refusal, InputError) as error:
                yield Failure(Refusal(error).about(_name_of(dossier)))
            except (ArithmeticError, LookupError, RecursionError, TypeError, ValueError) as error:
                # A fault of the judge's on one odd page should not cost the user all the others.
                yield Failure(Refusal(f"internal error: {error!r}").about(_name_of(dossier)))
            tick()


def is_one_new_problem(kit: Kit, archive: Archive) -> bool:
    """Whether the archive is one new problem, which `import_page` should add.

    A page that is given by itself asks for a problem of the user's own, even if it is bundled.
    """
    if len(archive.dossiers) != 1 or archive.failures:
        return False
    (dossier,) = archive.dossiers
    is_plain = all(each.form in (Form.PAGE, Form.CODE) for each in dossier.clippings)
    is_lone_page = is_plain and dossier.has_statement and not archive.has_folder
    return is_lone_page or _known_problem(Installer(kit.workspace), dossier) is None


def _known_problem(installer: Installer, dossier: Dossier) -> Problem | None:
    """The dossier's problem, if the judge has it. A number is no proof: other sites use it too."""
    label = dossier.label
    words = {word for each in dossier.clippings for word in re.findall(r"\w+", each.code)}
    for problem in installer.namesakes(label.number, label.slug, label.title):
        if label.number and problem.number and label.number != problem.number:
            continue
        has_its_name = squashed(problem.slug) in (squashed(label.slug), squashed(label.title))
        if has_its_name or words.issuperset(problem.interface.methods):
            return problem
    return None


def _import(kit: Kit, installer: Installer, dossier: Dossier) -> Arrival:
    problem, draft = _known_problem(installer, dossier), None
    if problem is None:
        problem, draft = _install(installer, draft_of(dossier, None, None))
    # No blank starter is written, as that would count every problem as started.
    return Arrival(problem, draft, keep_solutions(kit.workspace, problem, dossier))


def _install(installer: Installer, draft: Draft) -> tuple[Problem, Draft | None]:
    """The problem, with its draft unless it was here already.

    A page without a title is known again only now, by the name that its code gives it.
    """
    wanted = Problem(Path(), draft.name)
    for other in installer.namesakes(wanted.number, wanted.slug):
        if other.name == wanted.name and is_made_from(other, draft):
            return other, None
        if not wanted.number or other.number in ("", wanted.number):
            raise Refusal(
                f"another problem, {other.name}, has its number or title; "
                "to keep both, give this page alone, with --name"
            )
    return installer.install(draft, draft.name), draft


def _name_of(dossier: Dossier) -> str:
    """What a message calls the dossier: its file and, as JSON may hold many records, its title."""
    first = dossier.clippings[0]
    is_record = first.form == Form.RECORD and first.label.title
    return f'"{first.label.title}" in {first.origin}' if is_record else first.origin
