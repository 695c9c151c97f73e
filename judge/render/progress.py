"""A progress line on standard error: redrawn on a terminal, now and then in a log."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from judge.render.text import clipped, one_line
from judge.run.progress import Progress

BAR = 20


class ProgressLine:
    """Listens to progress, and shows nothing of a stage that is over in a moment."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._latest: Progress | None = None
        self._started = 0.0
        self._is_drawn = False
        self._stage_over = threading.Event()

    def __call__(self, event: Progress) -> None:
        with self._lock:
            if event.is_over or event.done == 0:
                self._stage_over.set()
                self._erase()
            self._latest = event
            if event.done == 0 and not event.is_over:
                self._started, self._stage_over = time.monotonic(), threading.Event()
                threading.Thread(target=self._show, args=(self._stage_over,), daemon=True).start()

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Keeps the line out of what is printed in the middle of a stage."""
        with self._lock:
            self._erase()
            yield

    def _show(self, stage_over: threading.Event) -> None:
        redraws = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        pause = 0.4 if redraws else 5
        while not stage_over.wait(pause):
            with self._lock:
                if self._latest and not stage_over.is_set():
                    line = _line(self._latest, time.monotonic() - self._started)
                    sys.stderr.write(f"\r{line}\x1b[K" if redraws else f"{line}\n")
                    sys.stderr.flush()
                    self._is_drawn = redraws
            pause = 0.1 if redraws else pause

    def _erase(self) -> None:
        if self._is_drawn:
            sys.stderr.write("\r\x1b[K")
            sys.stderr.flush()
            self._is_drawn = False


def _line(event: Progress, seconds: float) -> str:
    count = f"{event.done:,} " if event.done else ""
    if event.total:
        filled = min(BAR * event.done // event.total, BAR)
        count = f"{'━' * filled}{'·' * (BAR - filled)} {event.done:,}/{event.total:,} "
    return f"{clipped(one_line(event.stage), 36)} {count}({seconds:.0f} s)"


PROGRESS_LINE = ProgressLine()
"""There is one standard error, so there is one line."""
