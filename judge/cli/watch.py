"""Waiting for a save."""

import os
import time
from pathlib import Path

from judge.app.identify import SOLUTION_SUFFIXES, files_under

POLL_SECONDS = 0.1


class Watch:
    """Files and folders, by name, so that a save by rename is seen like any other."""

    def __init__(self, arguments: list[str]) -> None:
        # In the user's own folders only solutions count: a log there may change with every run.
        self._arguments = set(map(Path, arguments))
        self._stamps: dict[Path, object] = {}
        for path in self._arguments:
            self.add(path)

    def add(self, path: Path) -> None:
        if path not in self._stamps:
            self._stamps[path] = self._stamp(path)

    def wait_for_save(self) -> None:
        """Until something differs, is there again, and has stopped changing."""
        previous = self._stamps
        while True:
            time.sleep(POLL_SECONDS)
            current = {path: self._stamp(path) for path in self._stamps}
            has_changed = any(
                current[path] not in (old, None) for path, old in self._stamps.items()
            )
            if has_changed and current == previous:
                self._stamps = current
                return
            previous = current

    def _stamp(self, path: Path) -> object:
        if not os.path.isdir(path):
            return _file_stamp(path)
        files = files_under(path)
        if path in self._arguments:
            files = (each for each in files if each.suffix.lower() in SOLUTION_SUFFIXES)
        return {each: _file_stamp(each) for each in files}


def _file_stamp(path: Path) -> object:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
