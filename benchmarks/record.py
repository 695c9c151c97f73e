"""What a long practice record costs `list`, `next` and `test`, and whether kills can harm it.

The commands run in turn with no record and with one of 20,000 attempts. Each `test` judges another
text than the last, so that it is kept, and one that is built already, so that no compiler's time
hides the record's. With --kills, pairs of judges run at once, and are killed at random moments.

    .venv/bin/python benchmarks/record.py [--runs N] [--kills N]
"""

import argparse
import json
import os
import random
import resource
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from statistics import median

from judge.app.history import read_attempt
from judge.app.kit import Kit, Settings
from judge.workspace.entries import Attempt, KeptCase
from judge.workspace.record import Record
from judge.workspace.rounds import begin_from_blank, keep_judged

ATTEMPTS = 20_000
TRIES_A_ROUND = 8
SECONDS_APART = 1500
JUDGE = [sys.executable, "-m", "judge"]
TEST = ["test", "--problem", "217", "--quick", "--tier", "example"]


def fill(kit: Kit) -> None:
    """A year of practice: every problem in turn, each solved at its eighth try."""
    problems, began = kit.catalog.problems, time.time() - ATTEMPTS * SECONDS_APART
    texts = [each.solution_path(each.manifest.interview).read_bytes() for each in problems]

    def practise(record: Record) -> None:
        for number in range(ATTEMPTS):
            turn, tries = divmod(number, TRIES_A_ROUND)
            name, text = problems[turn % len(problems)].name, texts[turn % len(problems)]
            verdict = "AC" if tries == TRIES_A_ROUND - 1 else "WA"
            when, file = began + number * SECONDS_APART, f"attempts/{name}.cpp"
            begin_from_blank(record, name)
            keep_judged(
                record,
                Attempt(0, name, when, file, verdict, "suite"),
                b"%s// %d\n" % (text, number),
                [KeptCase("1", "example", "[1,2,3]")] if verdict == "WA" else [],
            )

    kit.workspace.root.mkdir()
    kit.record.write(practise)


def start(workspace: Path, words: Sequence[str]) -> subprocess.Popen[bytes]:
    environment = {**os.environ, "JUDGE_WORKSPACE": str(workspace)}
    return subprocess.Popen([*JUDGE, *words], env=environment, stdout=subprocess.PIPE)


def milliseconds(workspace: Path, words: Sequence[str]) -> tuple[float, float]:
    """Wall time and CPU time."""
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    with start(workspace, words) as process:
        process.communicate()
    wall, after = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
    assert process.returncode == 0, words
    return 1e3 * wall, 1e3 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def time_commands(kit: Kit, texts: Sequence[str], runs: int) -> None:
    full, file = kit.workspace.root, kit.workspace.root.with_name("timed.cpp")
    print(f"{'median, ms':12}{'no record':>10}{ATTEMPTS:>10,}{'added':>8}{'ratio':>7}")
    for words in (["list"], ["next"], [*TEST, str(file)]):
        pairs = []
        for run in range(runs):
            file.write_text(texts[run % 2])
            order = (full.with_name("none"), full)[:: 1 if run // 2 % 2 else -1]
            times = {each: milliseconds(each, words) for each in order}
            pairs.append((times[full.with_name("none")], times[full]))
        for at, clock in enumerate(("wall", "CPU")):
            without, within = (median(pair[side][at] for pair in pairs) for side in (0, 1))
            added = median(pair[1][at] - pair[0][at] for pair in pairs)
            figures = f"{without:10.1f}{within:10.1f}{added:8.1f}{within / without:7.2f}"
            print(f"{f'{words[0]}, {clock}':12}{figures}", flush=True)


def kill_judges(kit: Kit, texts: Sequence[str], wanted: int) -> None:
    """The moments lie around the end of a run, which is when it writes."""
    root, dice = kit.workspace.root, random.Random(0)
    kills, runs, usual = 0, 0, 0.3
    reported: dict[int, str] = {}
    while kills < wanted:
        judges = []
        for side in range(2):
            file, text = root.with_name(f"judge-{side}.cpp"), texts[runs // 2 % 2]
            file.write_text(text)
            judges.append((start(root, [*TEST, "--json", str(file)]), text))
            runs += 1
        time.sleep(usual * dice.uniform(0.8, 1.1))
        for process, _ in judges:
            process.kill()
        for process, text in judges:
            output = process.communicate()[0]
            kills += process.returncode < 0
            usual *= 1.03 if process.returncode < 0 else 0.95
            with suppress(ValueError):
                (number,) = json.loads(output)["kept"]
                assert reported.setdefault(number, text) == text
    lost = [number for number, text in reported.items() if read_attempt(kit, number).text != text]
    with closing(sqlite3.connect(kit.workspace.record_path)) as connection:
        (integrity,) = connection.execute("PRAGMA integrity_check").fetchone()
    print(f"{runs} judges in pairs, {kills} killed; {len(reported)} attempts reported as kept")
    print(f"lost: {len(lost)}; SQLite's integrity check: {integrity}")


def main() -> None:
    layout = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=layout)
    parser.add_argument("--runs", metavar="N", type=int, default=40, help="of each command")
    parser.add_argument("--kills", metavar="N", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        kit = Kit(Settings(Path(folder, "practice")), warn=print)
        fill(kit)
        problem = kit.catalog.find("217")
        texts = [problem.solution_path(name).read_text() for name in ("hash_set", "sorting")]
        for name in ("hash_set", "sorting"):
            milliseconds(kit.workspace.root, [*TEST, str(problem.solution_path(name))])
        if options.runs:
            time_commands(kit, texts, options.runs)
        if options.kills:
            kill_judges(kit, texts, options.kills)


if __name__ == "__main__":
    main()
