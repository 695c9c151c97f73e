"""Time from a changed file to its replay page, beside `judge test` of the same file."""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
JUDGE = Path(sys.executable).with_name("judge")
TYPICAL = (
    "0037-sudoku-solver/naive.cpp",
    "0051-n-queens/naive.cpp",
    "0078-subsets/backtracking.cpp",
    "0079-word-search/in_place.cpp",
    "0146-lru-cache/hash_map.cpp",
    "0206-reverse-linked-list/iterative.cpp",
    "0226-invert-binary-tree/recursive.cpp",
    "0322-coin-change/table.cpp",
)


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds_to(words: list[str], file: Path, source: str) -> tuple[float, float]:
    """Wall time, and CPU time."""
    file.write_text(f"{source}\nconst long edited_at = {time.time_ns()};\n")
    wall, cpu = time.perf_counter(), cpu_seconds()
    subprocess.run([JUDGE, *words, file], cwd=file.parent, check=True, capture_output=True)
    return time.perf_counter() - wall, cpu_seconds() - cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    print(f"{'':40}{'wall: test':>11}{'replay':>15}{'CPU: test':>13}{'replay':>15}")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "edit.cpp")
        for name in TYPICAL:
            source = (ROOT / "solutions" / name).read_text()
            samples = [
                (
                    *seconds_to(["test"], file, source),
                    *seconds_to(["replay", "--html", "replay.html"], file, source),
                )
                for _ in range(rounds + 1)
            ][1:]  # the first round fills the cache
            test_wall, test_cpu, wall, cpu = map(median, zip(*samples, strict=True))
            pairs = ((test_wall, wall), (test_cpu, cpu))
            cells = (f"{test:9.2f} s{ours:7.2f} s{ours / test:5.1f}×" for test, ours in pairs)
            print(f"{name:40}{'  '.join(cells)}", flush=True)


if __name__ == "__main__":
    main()
