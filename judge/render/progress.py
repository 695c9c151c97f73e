"""A progress line on standard error: redrawn on a terminal, now and then in a log."""

import os
import sys
import threading
import time
from typing import Self

from judge.render.text import clipped, one_line

BAR = 20


class Progress:
    """Shows nothing for work that is over in a moment. Safe to tick from any thread."""

    def __init__(self, label: str, total: int | None = None) -> None:
        self._label = clipped(one_line(label), 36)
        self._total = total
        self._done = 0
        self._started = time.monotonic()
        self._redraws = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._finished = threading.Event()
        self._thread = threading.Thread(target=self._show, daemon=True)

    def tick(self) -> None:
        self._done += 1

    def _show(self) -> None:
        shown = False
        while not self._finished.wait((0.1 if shown else 0.4) if self._redraws else 5):
            shown = True
            line = self._line()
            sys.stderr.write(f"\r{line}\x1b[K" if self._redraws else f"{line}\n")
            sys.stderr.flush()
        if shown and self._redraws:
            sys.stderr.write("\r\x1b[K")
            sys.stderr.flush()

    def _line(self) -> str:
        count = f"{self._done:,} " if self._done else ""
        if self._total:
            filled = min(BAR * self._done // self._total, BAR)
            count = f"{'━' * filled}{'·' * (BAR - filled)} {self._done:,}/{self._total:,} "
        return f"{self._label} {count}({time.monotonic() - self._started:.0f} s)"

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        self._thread.join()
