"""Waiting for the user to save a file."""

import os
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import watchfiles

from judge.app.identify import SOLUTION_SUFFIXES, files_under

# A save is a burst of events, which is over once there has been none for this long.
QUIET_MS = 3
LONGEST_BURST_MS = 100
# Network drives and folders that do not exist yet send no events, so the files are also looked at.
POLL_MS = 200
# An editor may empty a file before it writes it.
EMPTY_FILE_SECONDS = 0.1


class _Stamp(NamedTuple):
    inode: int
    size: int
    modified_ns: int


_Stamps = dict[Path, _Stamp]  # of a file, or of the files in a folder; empty if there are none


class Saves:
    """Follows files and folders by name, so that a save by rename is seen like any other.

    File events only say when to look. Whether something was saved is told by its stamps.
    """

    def __init__(self, arguments: Iterable[str | Path] = ()) -> None:
        # In the user's own folders only solutions count: a log there may change with every run.
        self._arguments = set(map(Path, arguments))
        self._stamps: dict[Path, _Stamps] = {}
        for path in self._arguments:
            self.add(path)

    def add(self, path: Path) -> None:
        """Follow this too, from its present state. May be called from any thread."""
        if path not in self._stamps:
            self._stamps[path] = self._look_at(path)

    def wait_for_save(self, stop: threading.Event | None = None) -> bool:
        """Wait until something differs from when it was last seen. False if `stop` came first."""
        for _ in self._times_to_look(stop or threading.Event()):
            changed = self._changes()
            if any(stamp.size == 0 for each in changed.values() for stamp in each.values()):
                time.sleep(EMPTY_FILE_SECONDS)
                changed = self._changes()
            # What is gone may be in the middle of a save by rename.
            if any(stamps or os.path.isdir(path) for path, stamps in changed.items()):
                self._stamps |= changed
                return True
        return False

    def _times_to_look(self, stop: threading.Event) -> Iterator[object]:
        yield None  # for what was saved while nobody waited
        # The system may have no watches left, or a folder may go as its watch is set.
        with suppress(OSError, RuntimeError):
            yield from watchfiles.watch(
                *self._folders(),
                watch_filter=None,
                debounce=LONGEST_BURST_MS,
                step=QUIET_MS,
                rust_timeout=POLL_MS,
                yield_on_timeout=True,
                stop_event=stop,
                recursive=False,
                ignore_permission_denied=True,
            )
        while not stop.wait(POLL_MS / 1000):
            yield None

    def _folders(self) -> set[str]:
        """Those that hold a followed file, also where a link leads to it."""
        files = [file for path, stamps in list(self._stamps.items()) for file in (path, *stamps)]
        places = [place for file in files for place in (file.absolute(), os.path.realpath(file))]
        return set(filter(os.path.isdir, map(os.path.dirname, places)))

    def _changes(self) -> dict[Path, _Stamps]:
        now = {path: self._look_at(path) for path in list(self._stamps)}
        return {path: stamps for path, stamps in now.items() if stamps != self._stamps[path]}

    def _look_at(self, path: Path) -> _Stamps:
        files: Iterable[Path] = [path]
        if os.path.isdir(path):
            files = files_under(path)
            if path in self._arguments:
                files = (each for each in files if each.suffix.lower() in SOLUTION_SUFFIXES)
        stamps = {}
        for file in files:
            with suppress(OSError):
                status = os.stat(file)
                stamps[file] = _Stamp(status.st_ino, status.st_size, status.st_mtime_ns)
        return stamps
