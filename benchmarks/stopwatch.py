"""Timing a command on a file that has just been edited, so that no cache knows it."""

import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
JUDGE = Path(sys.executable).with_name("judge")


def edit(file: Path, source: str) -> None:
    file.write_text(f"{source}\nlong edited_at = {time.time_ns()};\n")


def seconds_to(command: list[str | Path], file: Path, source: str) -> float:
    edit(file, source)
    start = time.perf_counter()
    subprocess.run([*command, file], cwd=file.parent, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start
