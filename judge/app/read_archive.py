"""Reading the files and folders that `judge new` is given, and sorting them by problem."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from judge.app.identify import files_under
from judge.app.kit import Kit
from judge.errors import InputError
from judge.importer.clipping import Clipping, Form
from judge.importer.formats import CODE_SUFFIXES, JSON_SUFFIXES, PAGE_SUFFIXES, read_clippings
from judge.importer.pairing import Dossier, gather
from judge.importer.plug_ins import companions
from judge.importer.refusal import Refusal
from judge.textfile import MAX_PAGE_MB, read_text

MAX_JSON_MB = 64  # one file may hold the records of the whole site
STANDARD_INPUT = "standard input"
_WORKSPACE_FOLDERS = ("attempts", "problems", "solutions", "testcases")
# Any project has these, so that one is no problem's page is not worth a complaint.
_USUAL_NAMES = ("readme", "license", "changelog", "cmakelists", "notes", "todo", "package")


@dataclass(frozen=True)
class Archive:
    has_folder: bool = False
    dossiers: list[Dossier] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)  # a message for each unreadable file
    passed_over: list[str] = field(default_factory=list)  # files in folders that are no pages


def read_archive(
    kit: Kit, names: Sequence[str], read_input: Callable[[], str] = lambda: ""
) -> Archive:
    """Read the files with these names, the pages in any folder, and `read_input()` for `-`."""
    archive, clippings = Archive(any(map(os.path.isdir, names))), list[Clipping]()
    files = _files(kit, names, archive.passed_over)
    with kit.stage("Reading pages", len(files)) as tick:
        for name in files:
            kit.cancellation.check()
            origin = STANDARD_INPUT if name == "-" else name
            try:
                clippings += read_clippings(read_input() if name == "-" else _read(name), origin)
            except Refusal as refusal:
                archive.failures.append(refusal.about(origin))
            except InputError as error:
                archive.failures.append(str(error))
            tick()
    named = {STANDARD_INPUT, *names}
    for dossier in gather(clippings):
        if dossier.origin in named or not _is_bystander(dossier):
            archive.dossiers.append(dossier)
        else:
            archive.passed_over.append(dossier.origin)
    return archive


def _read(name: str) -> str:
    path = Path(name)
    return read_text(path, MAX_JSON_MB if path.suffix.lower() in JSON_SUFFIXES else MAX_PAGE_MB)


def _files(kit: Kit, names: Sequence[str], passed_over: list[str]) -> list[str]:
    """The files to read, each once however often it is reached."""
    found: dict[str, str] = {}
    for name in names:
        is_folder = name != "-" and os.path.isdir(name)
        inside = _in_folder(kit, Path(name), passed_over) if is_folder else [name]
        beside = [] if is_folder else filter(os.path.isfile, map(str, companions(Path(name))))
        for file in *inside, *beside:
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def _in_folder(kit: Kit, folder: Path, passed_over: list[str]) -> Iterator[str]:
    """The files under the folder that may be pages, apart from those that the judge wrote."""
    written = [kit.workspace.root.resolve() / each for each in _WORKSPACE_FOLDERS]
    root = folder.resolve()
    for path in sorted(files_under(folder)):
        if any((root / path.relative_to(folder)).is_relative_to(each) for each in written):
            continue
        is_page = path.suffix.lower() in PAGE_SUFFIXES + CODE_SUFFIXES and os.path.isfile(path)
        # A folder that is listed cannot be read, and reading it says why.
        if is_page or (os.path.isdir(path) and not path.is_symlink()):
            yield str(path)
        else:
            passed_over.append(str(path))


def _is_bystander(dossier: Dossier) -> bool:
    """Whether the dossier is only a file that lies among the pages without claiming to be one."""
    first = dossier.clippings[0]
    if first.has_statement:
        return False
    if first.cases:
        return True
    if first.form == Form.CODE:
        return not (first.has_code and first.label.number)
    return Path(first.origin).stem.lower().startswith(_USUAL_NAMES)
