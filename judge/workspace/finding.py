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
    """Whether the folder is a workspace of this user's: the judge runs the hooks in one.

    It takes two signs, since another program's database may have the record's name.
    """

    def has(*names: str) -> bool:
        return any(os.path.exists(folder / name) for name in names)

    signs = [
        folder.name == USUAL.name,
        has(RECORD_NAME),
        has("attempts", "hints"),
        has("attempts/compile_flags.txt"),
    ]
    return sum(signs) >= 2 and folder.stat().st_uid == os.geteuid()
