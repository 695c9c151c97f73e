"""The builds that native/instruments watches, and the readings that come back."""

import json
from collections import defaultdict
from dataclasses import replace
from typing import Any

from judge.build.profiles import TIMED, Profile
from judge.build.toolchain import Toolchain
from judge.run.runner import Execution

Readings = dict[str, list[Any]]
"""For each label in a report, the values of its lines."""


def instrumented(toolchain: Toolchain, instrument: str, *flags: str) -> Profile:
    """Optimised like the timed build, with a call to the instrument in every basic block."""
    # Left alone, clang skips each block whose execution follows from another's.
    coverage = "bb,no-prune,trace-pc" if toolchain.is_clang else "trace-pc"
    flags = (f"-fsanitize-coverage={coverage}", *flags)
    return replace(TIMED, instrument=instrument, instrument_flags=flags)


def read_readings(execution: Execution, *labels: str) -> Readings:
    report = execution.outcome.report.decode(errors="replace").partition("\nfault ")[0]
    readings: Readings = defaultdict(list)
    for line in report.split("\n")[:-1]:  # the last is empty, or was cut short
        label, _, text = line.partition(" ")
        if label in labels:
            readings[label].append(json.loads(text))
    return readings
