"""The one kind of event by which work tells a front how far it has got."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from judge.run.results import CaseResult, Result


@dataclass(frozen=True)
class Progress:
    """Sent when a stage begins, after each of its steps, and when it is over."""

    stage: str
    done: int
    total: int | None  # None if it is not known
    product: CaseResult | Result | None = None  # what the step has just finished
    is_over: bool = False


Listener = Callable[[Progress], None]
"""Is called from any thread, though for one event of a stage at a time."""


class Tick(Protocol):
    """Counts one step of a stage."""

    def __call__(self, product: CaseResult | Result | None = None) -> None: ...


def no_tick(product: CaseResult | Result | None = None) -> None:
    """The tick of work that nobody watches."""


@contextmanager
def stage(listener: Listener, name: str, total: int | None = None) -> Iterator[Tick]:
    lock, done = threading.Lock(), 0

    def tick(product: CaseResult | Result | None = None) -> None:
        nonlocal done
        with lock:
            done += 1
            listener(Progress(name, done, total, product))

    listener(Progress(name, 0, total))
    try:
        yield tick
    finally:
        listener(Progress(name, done, total, is_over=True))
