"""The one reader of what the driver reports; its lines are in native/driver/driver.hpp."""

import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from judge.errors import JudgeError
from judge.launcher import ProcessExit

# The one line that AddressSanitizer writes past its channel.
_SIGNAL_NOTICE = b"AddressSanitizer:DEADLYSIGNAL\n"
_read_json = json.JSONDecoder(strict=False).decode

Readings = dict[str, list[Any]]
"""For each label in a report, the values of its lines."""


@dataclass(slots=True)
class Call:
    answer: str
    first_ns: int
    cpu_ns: int  # of the first call, all threads together
    repeats_ns: tuple[int, ...] = ()


@dataclass(frozen=True)
class DriverReport:
    """What one process did. If `calls` is short of the inputs, `fault` or `process` says why."""

    calls: list[Call]
    readings: Readings  # every other line, such as an instrument's
    fault: str  # the driver's "KIND DETAIL", if it saw the end coming
    process: ProcessExit
    seconds: float  # the time limit of the last case that it began
    remarks: tuple[str, ...] = ()  # sentences for the user, each once


def read_report(process: ProcessExit, limits: Sequence[float]) -> DriverReport:
    if process.sanitizer:
        process = replace(process, prints=process.prints.removesuffix(_SIGNAL_NOTICE))
    text, _, fault = process.report.decode(errors="surrogateescape").partition("\nfault ")
    greeting, *lines = text.split("\n")
    if greeting != "started" and process.ending in ("exit", "signal"):
        raise JudgeError(f"the solution could not be started: {greeting or process.ending}")
    calls: list[Call] = []
    others: dict[str, list[str]] = defaultdict(list)
    remarks: dict[str, None] = {}
    answer = None
    for line in lines[:-1]:  # the last is empty, or was cut short
        label, _, rest = line.partition(" ")
        if label == "answer":
            answer = rest
        elif label == "time" and answer is not None:
            first_ns, cpu_ns = map(int, rest.split())
            calls.append(Call(answer, first_ns, cpu_ns))
        elif label == "remark":
            remarks[rest] = None
        elif label == "repeat":
            for call, time in zip(calls, json.loads(rest), strict=True):
                call.repeats_ns += (time,)
        else:
            others[label].append(rest)
    readings = defaultdict(list, {label: _values_of(texts) for label, texts in others.items()})
    seconds = limits[min(len(calls), len(limits) - 1)]
    return DriverReport(calls, readings, fault, process, seconds, tuple(remarks))


def _values_of(texts: Sequence[str]) -> list[Any]:
    """The value of each text that is JSON. A solution may scribble on any open file."""
    with suppress(ValueError):  # all at once, since a recording has tens of thousands
        values: list[Any] = _read_json(f"[{','.join(texts)}]")
        if len(values) == len(texts):
            return values
    values = []
    for text in texts:
        with suppress(ValueError):
            values.append(_read_json(text))
    return values
