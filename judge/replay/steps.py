"""A run as the recorder reports it; see native/recording/steps.hpp and walker.hpp."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from judge.replay.declarations import Role
from judge.run.driver_report import Readings

Value = str | int
"""A scalar's text, `@7` for a pointer to object 7, or the number of a shape."""


class Shape(NamedTuple):
    kind: str  # text, list, set, map, stack, queue, heap, tuple or struct
    items: list[Value]  # a text has one, which is its characters
    left_out: int
    fields: list[str]  # of a struct


class Binding(NamedTuple):
    name: str
    role: Role
    object: int


class Event(IntEnum):
    LINE = 0  # the row is about to run
    CALL = 1
    RETURN = 2
    THROW = 3
    CRASH = 4


class Step(NamedTuple):
    event: int
    row: int
    scope: int
    changes: list[Value]  # an object and its new value, in turn
    detail: Value | None = None  # the function of a call or a crash, or a return's value

    def changed(self) -> Iterator[tuple[int, Value]]:
        return zip(map(int, self.changes[::2]), self.changes[1::2], strict=True)


@dataclass(frozen=True)
class Steps:
    steps: Sequence[Step]
    shapes: Sequence[Shape]
    scopes: Sequence[Sequence[Binding]]
    lines_end: int | None = None  # from this step on, only calls were recorded
    is_cut: bool = False  # the run went on after the last step

    @property
    def crash_row(self) -> int | None:
        return self.steps[-1].row if self.steps and self.steps[-1].event == Event.CRASH else None

    @property
    def is_whole(self) -> bool:
        return self.lines_end is None and not self.is_cut


def read_steps(readings: Readings) -> Steps:
    cuts = dict(readings["cut"])
    return Steps(
        [Step(*each) for each in readings["step"]],
        [Shape(*each) for each in readings["shape"]],
        [[Binding(name, Role(role), at) for name, role, at in each] for each in readings["scope"]],
        cuts.get("lines"),
        "calls" in cuts,
    )


def target_of(value: Value) -> int | None:
    """The object that a pointer leads to."""
    return int(value[1:]) if isinstance(value, str) and value.startswith("@") else None
