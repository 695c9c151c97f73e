"""Timing whole commands, also on a file that has just been edited, so that no cache knows it."""

import resource
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
JUDGE = Path(sys.executable).with_name("judge")


class Seconds(NamedTuple):
    wall: float
    cpu: float  # of the command and all that it started


def timed(command: list[str | Path], folder: Path) -> Seconds:
    def now() -> Seconds:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return Seconds(time.perf_counter(), usage.ru_utime + usage.ru_stime)

    start = now()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    end = now()
    return Seconds(end.wall - start.wall, end.cpu - start.cpu)


def edit(file: Path, source: str) -> None:
    file.write_text(f"{source}\nlong edited_at = {time.time_ns()};\n")


def timed_on_edit(command: list[str | Path], file: Path, source: str) -> Seconds:
    edit(file, source)
    return timed([*command, file], file.parent)


def seconds_to(command: list[str | Path], file: Path, source: str) -> float:
    return timed_on_edit(command, file, source).wall
