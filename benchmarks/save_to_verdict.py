"""Wall time from a save to its verdict, over the bundled problems' interview rungs.

Each rung is judged by `judge test` the first time that the cache meets its problem, by
`judge test` again after `judge start`, and by `judge test --watch` at a terminal. Every save
changes the text. The unit is a plain `g++ -O2` of such a file with `bits/stdc++.h`. Nearly all of
that goes on the header, so it is taken for every fifth problem only, in turn with the rest.

    .venv/bin/python benchmarks/save_to_verdict.py [--list NAME] [--all] [P ...]
"""

import os
import pty
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from arguments import problems_parser, selected
from stopwatch import JUDGE, edit, seconds_to

from judge.app.kit import Kit, Settings
from judge.app.start_attempt import build_ahead
from judge.build.glue import solution_unit
from judge.build.runtime import NATIVE
from judge.problem.catalog import Problem
from judge.source.model import Source

PLAIN_EVERY = 5
# Nobody saves again sooner, and by then the compilers are waiting.
TYPING_SECONDS = 0.5
WARM_UP = "climbing-stairs"  # builds what all problems share


def plain_program(problem: Problem, code: str) -> str:
    head = f'#include <bits/stdc++.h>\n#include "{NATIVE}/nodes.hpp"\nusing namespace std;\n'
    interface = problem.interface
    return head + solution_unit(Source((), code, interface.class_name), interface) + "int main() {}"


def read_until(terminal: int, *texts: str) -> str:
    """Return the first of those that appears."""
    screen = ""
    while not (found := [text for text in texts if text in screen]):
        screen += os.read(terminal, 1 << 16).decode(errors="replace")
    return found[0]


def watched_seconds(file: Path, code: str) -> tuple[float, float]:
    """From a save to the examples' result, and to the verdict."""
    terminal, its_end = pty.openpty()
    command = [str(JUDGE), "test", str(file), "--watch"]
    with subprocess.Popen(command, stdin=its_end, stdout=its_end, stderr=its_end) as watcher:
        os.close(its_end)
        read_until(terminal, "Accepted")
        time.sleep(TYPING_SECONDS)
        start = time.perf_counter()
        edit(file, code)
        first = read_until(terminal, "Accepted", "Examples pass")
        examples = time.perf_counter() - start
        if first != "Accepted":
            read_until(terminal, "Accepted")
        verdict = time.perf_counter() - start
        os.write(terminal, b"q")
        watcher.wait()
    os.close(terminal)
    return examples, verdict


def measure(kit: Kit, problem: Problem, with_plain: bool) -> dict[str, float]:
    code = problem.solution_path(problem.manifest.interview).read_text()
    file = kit.workspace.attempt_path(problem)
    file.parent.mkdir(parents=True, exist_ok=True)
    seconds = {"judge test, the first time": seconds_to([JUDGE, "test"], file, code)}
    build_ahead(kit, problem)
    seconds["judge test"] = seconds_to([JUDGE, "test"], file, code)
    seconds["--watch, the examples"], seconds["--watch, the verdict"] = watched_seconds(file, code)
    if with_plain:
        program = plain_program(problem, code)
        seconds["plain g++"] = seconds_to(["g++", "-std=c++20", "-O2"], file, program)
    return seconds


def main() -> None:
    options = problems_parser(__doc__).parse_args()
    rows: dict[str, dict[str, float]] = defaultdict(dict)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(JUDGE_WORKSPACE=f"{folder}/practice", JUDGE_CACHE=f"{folder}/cache")
        kit = Kit(Settings.from_environment(os.environ))
        build_ahead(kit, kit.catalog.find(WARM_UP))
        for index, problem in enumerate(selected(kit, options)):
            for row, seconds in measure(kit, problem, index % PLAIN_EVERY == 0).items():
                rows[row][problem.name] = seconds
    unit = median(rows["plain g++"].values())
    print(f"{'':28}{'median':>7}{'':7}  slowest")
    for row, times in rows.items():
        middle, slowest = median(times.values()), max(times, key=times.__getitem__)
        print(f"{row:28}{middle:5.2f} s{unit / middle:6.1f}×  {times[slowest]:5.2f} s {slowest}")


if __name__ == "__main__":
    main()
