"""A mock interview's plan and clock. They are a plain file, so that the clock needs no running
process, and `judge test` can see it without opening the record."""

import json
from pathlib import Path
from typing import NamedTuple

from judge.errors import InputError
from judge.textfile import read_text
from judge.workspace.entries import LATEST_TIME

FORMAT_VERSION = 1


class MockPlan(NamedTuple):
    problems: tuple[str, ...]
    began: float
    deadline: float
    ended: float | None = None  # None until its debrief, even past the deadline
    hinted: tuple[str, ...] = ()  # a problem's name for each hint that was taken meanwhile

    def seconds_left(self, now: float) -> float:
        return max(self.deadline - now, 0) if self.ended is None else 0

    def as_text(self) -> str:
        return json.dumps({"format_version": FORMAT_VERSION, **self._asdict()}, indent=2) + "\n"


def read_plan(path: Path) -> MockPlan:
    try:
        data = json.loads(read_text(path, max_mb=1))
        if data["format_version"] > FORMAT_VERSION:
            raise InputError(f"{path} is from a newer release, and is left untouched")
        problems, ended = data["problems"], data["ended"]
        if not isinstance(problems, list) or not problems:
            raise ValueError
        return MockPlan(
            tuple(map(str, problems)),
            _time(data["began"]),
            _time(data["deadline"]),
            None if ended is None else _time(ended),
            tuple(map(str, data.get("hinted", ()))),
        )
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        raise InputError(f"{path} is not a mock's plan; delete it to sit a new mock") from None


def _time(value: float) -> float:
    if not 0 <= value <= LATEST_TIME:
        raise ValueError
    return float(value)
