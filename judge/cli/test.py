"""Judge your solutions: once timed, and once as the site runs them, with
sanitizers and all cases in one process."""

import argparse
import os
import time
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from judge.app.identify import SOLUTION_SUFFIXES
from judge.app.judge_files import judge_files
from judge.cli import options as shared
from judge.cli.main import complain
from judge.cli.report import report
from judge.errors import InputError
from judge.render.progress import PROGRESS_LINE
from judge.run.progress import Progress

EXAMPLES = [
    "judge test queens.cpp",
    "judge test queens.cpp --case 5 --watch",
    "judge test sudoku.cpp --cases puzzles.txt",
]
POLL_SECONDS = 0.1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="C++, Markdown, a folder, or -")
    shared.add_problem_option(parser)
    parser.add_argument("--quick", action="store_true", help="skip the pass with sanitizers")
    parser.add_argument("--watch", action="store_true", help="judge again on every save")
    parser.add_argument("--keep-going", action="store_true", help="run on after a failing case")
    shared.add_case_options(parser, "standard")
    shared.add_compiler_option(parser)
    shared.add_json_option(parser)


def execute(options: argparse.Namespace) -> int:
    if not options.watch:
        return _judge(options, set())
    if "-" in options.files + options.cases:
        raise InputError("--watch cannot read standard input again; save it in a file")
    watched = {*options.files, *options.cases}
    while True:
        before = _stamps(watched)
        try:
            _judge(options, watched)
        except InputError as error:
            complain(str(error), 2)
        if not options.json:
            print(f"\n[{time.strftime('%X')}] Watching for a save. Ctrl-C stops.\n")
        print(end="", flush=True)
        _wait_for_save(watched, _stamps(watched - before.keys()) | before)


def _judge(options: argparse.Namespace, read_files: set[str]) -> int:
    """Adds the local headers that it reads to `read_files`."""

    def listen(event: Progress) -> None:
        PROGRESS_LINE(event)
        # By the first event the compiler is at work, so loading the renderer delays nothing.
        if not options.json:
            import_module("judge.render.terminal")

    judgement = judge_files(
        shared.open_kit(options, listen),
        options.files,
        shared.case_choice(options),
        problem_name=options.problem,
        sanitize=not options.quick,
        keep_going=options.keep_going,
    )
    read_files.update(judgement.files_read)
    status, count = 0, len(judgement.results) + len(judgement.undecided)
    if not (judgement.undecided and options.json):
        status = report(judgement.results, options.json, "file" if count > 1 else None)
    for sentence in judgement.passed_over:
        complain(sentence, 0)
    if judgement.undecided:
        raise InputError("\n".join(judgement.undecided))
    return status


def _stamps(names: Iterable[str]) -> dict[str, object]:
    """By name, not by open file, so a save by rename is seen like any other."""
    return {name: _stamp(Path(name)) for name in names}


def _stamp(path: Path) -> object:
    try:
        if path.is_dir():
            files = (each for each in path.rglob("[!.]*") if each.suffix in SOLUTION_SUFFIXES)
            return _stamps(map(str, files))
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _wait_for_save(names: set[str], judged: dict[str, object]) -> None:
    """Until the files differ, are all back, and have stopped changing."""
    previous = judged
    while True:
        time.sleep(POLL_SECONDS)
        current = _stamps(names)
        changed = [name for name in names if current[name] not in (judged[name], None)]
        if changed and current == previous:
            return
        previous = current
