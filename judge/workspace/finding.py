"""Which folder is the workspace, when nothing names one."""

import os
from pathlib import Path

USUAL = Path("practice")
RECORD_NAME = "record.sqlite3"


def find_workspace() -> Path:
    """`./practice` if it exists, else the workspace that the current folder is in, if any."""
    if os.path.isdir(USUAL):
        return USUAL
    try:
        here = Path.cwd()
    except OSError:
        return USUAL
    inside = next(filter(_is_workspace, (here, *here.parents)), None)
    return Path(os.path.relpath(inside)) if inside else USUAL


def _is_workspace(folder: Path) -> bool:
    """Never another user's, since the judge runs the hooks that it finds in a workspace."""
    marks = [RECORD_NAME, "attempts/compile_flags.txt"]
    marks += ["attempts", "hints"] if folder.name == USUAL.name else []
    is_marked = any(os.path.exists(folder / mark) for mark in marks)
    return is_marked and folder.stat().st_uid == os.geteuid()
