"""The one reader of what the driver reports; its lines are in native/driver/driver.hpp."""

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from judge.errors import JudgeError
from judge.launcher import ProcessExit

Readings = dict[str, list[Any]]
"""For each label in a report, the values of its lines."""


@dataclass(slots=True)
class Call:
    answer: str
    first_ns: int
    repeats_ns: tuple[int, ...] = ()


@dataclass(frozen=True)
class DriverReport:
    """What one process did. If `calls` is short of the inputs, `fault` or `process` says why."""

    calls: list[Call]
    readings: Readings  # every other line, such as an instrument's
    fault: str  # the driver's "KIND DETAIL", if it saw the end coming
    process: ProcessExit
    seconds: float  # the time limit that it ran under


def read_report(process: ProcessExit, seconds: float) -> DriverReport:
    text, _, fault = process.report.decode(errors="surrogateescape").partition("\nfault ")
    greeting, *lines = text.split("\n")
    if greeting != "started" and process.ending in ("exit", "signal"):
        raise JudgeError(f"the solution could not be started: {greeting or process.ending}")
    calls: list[Call] = []
    readings: Readings = defaultdict(list)
    answer = None
    for line in lines[:-1]:  # the last is empty, or was cut short
        label, _, rest = line.partition(" ")
        if label == "answer":
            answer = rest
        elif label == "time" and answer is not None:
            calls.append(Call(answer, int(rest)))
        elif label == "repeat":
            for call, time in zip(calls, json.loads(rest), strict=True):
                call.repeats_ns += (time,)
        else:
            with suppress(ValueError):  # a solution may scribble on any open file
                readings[label].append(json.loads(rest, strict=False))
    return DriverReport(calls, readings, fault, process, seconds)
