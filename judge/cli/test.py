"""Judge your solutions: once timed, and once as the site runs them, with
sanitizers and all cases in one process."""

import argparse
from contextlib import suppress
from functools import partial
from importlib import import_module

from judge.cli import options as shared
from judge.cli.job import JudgingJob, run_and_print
from judge.errors import InputError
from judge.render.progress import PROGRESS_LINE
from judge.run.progress import Progress

EXAMPLES = [
    "judge test queens.cpp",
    "judge test 52",
    "judge test queens.cpp --case 5 --watch",
    "judge test sudoku.cpp --cases puzzles.txt",
]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help="C++, Markdown, a folder, - or a problem, for its attempt",
    )
    shared.add_problem_option(parser)
    shared.add_quick_option(parser)
    parser.add_argument("--watch", action="store_true", help="judge again on every save")
    parser.add_argument("--keep-going", action="store_true", help="run on after a failing case")
    shared.add_case_options(parser, "standard")
    shared.add_compiler_option(parser)
    shared.add_json_option(parser)


def execute(options: argparse.Namespace) -> int:
    job = JudgingJob(
        options.files,
        partial(shared.case_choice, options),
        options.cases,
        problem_name=options.problem,
        sanitize=not options.quick,
        keep_going=options.keep_going,
        as_json=options.json,
    )

    def listen(event: Progress) -> None:
        PROGRESS_LINE(event)
        # By the first event the compiler is at work, so loading what comes after delays nothing.
        if event.done == 0:  # a stage begins; a long file has many thousands of other events
            for module in needed_after:
                with suppress(ImportError):  # reported where it is used
                    import_module(module)

    kit = shared.open_kit(options, listen)
    needed_after = [] if options.json else ["judge.render.terminal"]
    needed_after += ["judge.app.keeping", "judge.render.practice"] if kit.workspace.exists else []
    if not options.watch:
        return run_and_print(kit, job)
    if "-" in options.files + options.cases:
        raise InputError("--watch cannot read standard input again; save it in a file")
    from judge.cli.watch import watch

    return watch(kit.settings, job)
