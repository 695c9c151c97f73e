"""Stopping a use case from another thread, along with every process that it has started."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO


class Cancelled(Exception):
    """Raised in the work that was stopped."""


class Cancellation:
    """Each of the judge's processes ends when its input closes, so cancelling closes them all."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._is_cancelled = False
        self._inputs: set[int] = set()
        self._dependents: set[Cancellation] = set()

    def cancel(self) -> None:
        with self._lock:
            self._is_cancelled = True
            for descriptor in self._inputs:
                _disconnect(descriptor)
            for dependent in self._dependents:
                dependent.cancel()

    def check(self) -> None:
        if self._is_cancelled:
            raise Cancelled

    @contextmanager
    def covering(self, process_input: IO[bytes]) -> Iterator[None]:
        """The caller must keep the stream open until the block ends."""
        descriptor = process_input.fileno()
        with self._lock:
            self._inputs.add(descriptor)
            if self._is_cancelled:
                _disconnect(descriptor)
        try:
            yield
        finally:
            with self._lock:
                self._inputs.discard(descriptor)

    @contextmanager
    def passing_to(self, dependent: "Cancellation") -> Iterator[None]:
        """Within the block, cancelling this cancels `dependent`, but not the other way round."""
        with self._lock:
            self._dependents.add(dependent)
            if self._is_cancelled:
                dependent.cancel()
        try:
            yield
        finally:
            with self._lock:
                self._dependents.discard(dependent)


def _disconnect(descriptor: int) -> None:
    """Close the pipe but keep its number taken, since another thread may be about to use it."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), descriptor, inheritable=False)
