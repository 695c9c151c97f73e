"""Judge your solutions: once timed, and once as the site runs them, with
sanitizers and all cases in one process."""

import argparse
import time
from collections.abc import Callable
from dataclasses import asdict
from importlib import import_module
from pathlib import Path

from judge.app.identify import describe_passed_over
from judge.app.judge_files import judge_files
from judge.cli import options as shared
from judge.cli.main import complain
from judge.cli.report import report
from judge.errors import InputError
from judge.render.progress import PROGRESS_LINE
from judge.run.progress import Progress

EXAMPLES = [
    "judge test queens.cpp",
    "judge test 52",
    "judge test queens.cpp --case 5 --watch",
    "judge test sudoku.cpp --cases puzzles.txt",
]
RULE_WIDTH = 60


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help="C++, Markdown, a folder, - or a problem, for its attempt",
    )
    shared.add_problem_option(parser)
    parser.add_argument("--quick", action="store_true", help="skip the pass with sanitizers")
    parser.add_argument("--watch", action="store_true", help="judge again on every save")
    parser.add_argument("--keep-going", action="store_true", help="run on after a failing case")
    shared.add_case_options(parser, "standard")
    shared.add_compiler_option(parser)
    shared.add_json_option(parser)


def execute(options: argparse.Namespace) -> int:
    if not options.watch:
        return _judge(options, lambda _: None)
    if "-" in options.files + options.cases:
        raise InputError("--watch cannot read standard input again; save it in a file")
    from judge.cli.watch import Watch

    watch = Watch(options.files)
    for name in options.cases:
        watch.add(Path(name))
    while True:
        try:
            _judge(options, watch.add)
        except InputError as error:
            complain(str(error), 2)
        if not options.json:
            print("\nWatching for a save. Ctrl-C stops.")
        print(end="", flush=True)
        watch.wait_for_save()
        if not options.json:
            rule = time.strftime(" %X ").center(RULE_WIDTH, "=")
            print(f"\n{rule}\n", flush=True)


def _judge(options: argparse.Namespace, depends_on: Callable[[Path], None]) -> int:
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
        depends_on=depends_on,
    )
    status, count = 0, len(judgement.results) + len(judgement.undecided)
    if not (judgement.undecided and options.json):
        passed_over = list(map(asdict, judgement.passed_over))
        table_of = "file" if count > 1 else None
        status = report(judgement.results, options.json, table_of, passed_over=passed_over)
    for sentence in describe_passed_over(judgement.passed_over):
        complain(sentence, 0)
    if judgement.undecided:
        raise InputError("\n".join(judgement.undecided))
    return status
