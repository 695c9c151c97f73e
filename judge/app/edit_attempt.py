"""Reading and writing an attempt that another editor may be changing too."""

import hashlib
import os
from codecs import BOM_UTF8
from dataclasses import dataclass
from pathlib import Path

from judge.app.history import read_attempt
from judge.app.keeping import keep_text
from judge.app.kit import Kit
from judge.app.study import start
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.source.includes import MAX_SOURCE_MB
from judge.textfile import decode, read_text, replace_file
from judge.workspace.starter import starter_text


@dataclass(frozen=True)
class Revision:
    """An attempt's text at one time."""

    text: str
    is_missing: bool = False

    @property
    def version(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:16]


class Conflict(Exception):
    """The file is no longer what an edit was based on."""

    def __init__(self, current: Revision) -> None:
        self.current = current


def check_inside(path: Path, folder: Path) -> Path:
    """Return the path, unless a symbolic link leads it out of the folder."""
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise InputError(f"{path} is a link that leads out of {folder}, so the page leaves it be")
    return path


def attempt_file(kit: Kit, problem: Problem) -> Path:
    path = check_inside(kit.workspace.attempt_path(problem), kit.workspace.root)
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is not a regular file")
    return path


def current_revision(kit: Kit, problem: Problem) -> Revision:
    """The attempt's text, or the starter's: reading a problem does not count as starting it."""
    path = attempt_file(kit, problem)
    if not path.exists():
        return Revision(starter_text(problem), is_missing=True)
    return Revision(read_text(path, MAX_SOURCE_MB))


def save_edit(kit: Kit, problem: Problem, text: str, base_version: str) -> Revision:
    """Write an edit of that version. Raise Conflict if the file holds something else by now."""
    edit = Revision(decode(text.encode(), "the source", MAX_SOURCE_MB))
    current = current_revision(kit, problem)
    if current.is_missing:
        start(kit, problem)
    elif current.version not in (base_version, edit.version):
        raise Conflict(current)
    if current.text != edit.text:
        _write(kit, problem, edit.text)
    return edit


def restore_attempt(kit: Kit, problem: Problem, number: int) -> Revision:
    """Bring back a text from the history, which first takes the present one."""
    text = read_attempt(kit, number, problem).text
    current = current_revision(kit, problem)
    if not current.is_missing:
        keep_text(kit, problem, current.text)
    return save_edit(kit, problem, text, current.version)


def _write(kit: Kit, problem: Problem, text: str) -> None:
    """Replace the attempt's text with UTF-8, keeping its line endings and its byte order mark."""
    path = attempt_file(kit, problem)
    if not os.access(path, os.W_OK):
        raise InputError(f"{path} is read-only")
    old = path.read_bytes()
    if not _is_utf_8(old):
        keep_text(kit, problem, old)  # its encoding was a guess, which may have garbled it
    if b"\r\n" in old.replace(b"\0", b""):  # UTF-16 has zeros between them
        text = text.replace("\n", "\r\n")
    replace_file(path, f"\ufeff{text}" if old.startswith(BOM_UTF8) else text)


def _is_utf_8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
