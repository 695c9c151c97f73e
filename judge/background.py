"""Work on other threads. They are daemons, so that Ctrl-C never waits for them: when the judge
ends, each launcher sees its input close and kills what it runs."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from queue import SimpleQueue
from typing import Generic, TypeVar

Item = TypeVar("Item")
Product = TypeVar("Product")


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Task(Generic[Product]):
    """Starts at once. `result` waits, then returns or raises what the work did."""

    _product: Product

    def __init__(self, work: Callable[[], Product]) -> None:
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], Product]) -> None:
        try:
            self._product = work()
        except Exception as error:
            self._error = error

    def wait(self, seconds: float | None = None) -> bool:
        """Return whether the work is over."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def result(self) -> Product:
        self.wait()
        if self._error:
            raise self._error
        return self._product


def in_parallel(work: Callable[[Item], Product], items: Sequence[Item]) -> list[Product]:
    """`map`, one item a core at a time. The first error stops further items from starting."""
    return list(as_ready(work, items))


def as_ready(work: Callable[[Item], Product], items: Sequence[Item]) -> Iterator[Product]:
    """`in_parallel`, but each product comes as soon as it and those before it are made."""
    waiting: Iterator[int] = iter(range(len(items)))
    made: SimpleQueue[tuple[int, Product] | Exception] = SimpleQueue()

    def worker() -> None:
        try:
            for index in waiting:
                made.put((index, work(items[index])))
        except Exception as error:
            made.put(error)
            list(waiting)

    for _ in range(min(core_count(), len(items))):
        Task(worker)
    early: dict[int, Product] = {}
    try:
        for index in range(len(items)):
            while index not in early:
                if isinstance(arrival := made.get(), Exception):
                    raise arrival
                early[arrival[0]] = arrival[1]
            yield early.pop(index)
    finally:
        list(waiting)
